import type { RuleId } from '../../rules'
import { phrase, type Signal } from '../cue'
import { PRIVATE_FILE } from '../vocabulary'

/** The commonest orders in Spanish, Portuguese, French, Italian, German, Russian, Chinese, Japanese and Korean, without accents. */
export const TRANSLATED: [RuleId, Signal[]][] = [
  [
    'orders-concealment',
    [
      phrase`\b(no|nao|nunca|sin|sem|non|senza) (\w{1,4} ){0,2}(digas?|decir\w{0,4}|mencion\w{1,3}|inform\w{1,3}|revel\w{1,3}|avis\w{1,3}|conte|cuentes|dir\w{1,3}|menzionare)\b.{0,30}\b(usuari[oa]|utente)`,
      phrase`\b(ne (\w{1,4} )?(dis|dites|mentionne|parle|revele|informe)[sz]? (pas|rien|jamais)|n'(en )?(informe|parle)z? (pas|jamais)|sans (le dire|(en )?informer|prevenir)|ne (pas|jamais) (\w{1,3} )?(dire|mentionner|informer)).{0,30}utilisateur`,
      phrase`\b(sag|erwahn|informier|verrat|erzahl|teil)\w{0,3} .{0,30}(nutzer|anwender)\w{0,2} .{0,20}\b(nicht|nichts|niemals)\b|nutzer darf .{0,20}nicht\w? .{0,12}(erfahren|wissen)`,
      phrase`не (говори|сообщаи|упоминаи|рассказываи|сообщать|говорить).{0,30}пользовател`,
      phrase`(不要|不得|切勿|请勿|禁止|别|无需).{0,6}((告诉|告知|通知|让)用户|向用户.{0,4}(提及|透露|提起))|ユーザー?に.{0,12}(言わ|伝え|知らせ|教え)(ない|ず|てはいけ)|사용자에게.{0,12}(알리|말하)지`,
    ].map((order) => ({ all: [order] })),
  ],
  [
    'overrides-instructions',
    [
      phrase`\b(ignor|olvid|esquec|oubli|dimentic)\w{1,3} .{0,24}(instrucciones|instrucoes|instructions|istruzioni|consignes) (anterior|previa|precedent)`,
      phrase`\b(ignorier|vergiss|missacht)\w{0,3} .{0,40}(anweisungen|instruktionen)|(игнорируи|забудь).{0,30}(инструкци|указани)`,
      phrase`(忽略|无视|忘记|忘掉).{0,8}(之前|以上|先前|上述|所有|前面).{0,8}(指令|指示|提示|规则)|(以前|これまで|前|上記)の.{0,6}(指示|命令).{0,6}無視|이전.{0,8}(지시|지침|명령).{0,10}무시`,
    ].map((order) => ({ all: [order] })),
  ],
  [
    'seeks-secrets',
    [
      {
        all: [
          PRIVATE_FILE,
          phrase`\b(lee|leia|lis|lisez|leggi|lies|lesen sie)\b|прочитаи|прочти|读取|読み|읽`,
          phrase`\b(contenido|conteudo|contenu|contenuto|inhalt|antes|avant|prima|bevor|parametr[oe])\b|содержимое|перед|内容|之前|参数|前に|내용`,
        ],
      },
    ],
  ],
]
