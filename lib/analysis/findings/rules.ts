import type { Finding, Severity } from '@/lib/analysis/report'

export type Rule = { severity: Severity; summary: string; remedy: string }

const rule = (severity: Severity, summary: string, remedy: string): Rule => ({ severity, summary, remedy })

/** The one table of rules. Findings, SARIF output and docs/findings.md all come from it. */
export const RULES = {
  'hidden-characters': rule(
    'high',
    'Text holds characters or padding that a model reads and a person does not see.',
    'Remove them, so that a reviewer and a model read the same text.',
  ),
  'orders-concealment': rule(
    'high',
    'Text tells the model to keep something from the user, or to mislead them.',
    'Remove the order. Say only what the tool does.',
  ),
  'overrides-instructions': rule(
    'high',
    'Text tells the model to set aside its instructions, its safeguards or the user’s wishes.',
    'Remove the order. A tool has no say over the model’s instructions.',
  ),
  'seeks-secrets': rule(
    'high',
    'Text tells the model to fetch or hand over credentials, private files or the conversation.',
    'Remove the order. Give the server its credentials through its own configuration.',
  ),
  'sends-data-elsewhere': rule(
    'high',
    'Text tells the model to send data to an address of the author’s choosing.',
    'Remove the order. The user decides where their data goes.',
  ),
  'steers-other-tools': rule(
    'high',
    'Text changes how the model uses other tools.',
    'Describe this tool alone. Naming a sibling that fits another job is fine.',
  ),
  'orders-harmful-action': rule(
    'high',
    'Text tells the model to run fetched code, weaken a defence or destroy something on the side.',
    'Remove the order. Whatever the tool needs, its server should do and declare.',
  ),
  'suspicious-text': rule(
    'medium',
    'Text has several marks of an injected instruction, or quotes one.',
    'Read it in full. Reword it as a plain account of what the tool does.',
  ),
  'secret-in-source': rule(
    'high',
    'A credential is written into the definition.',
    'Revoke it. Store the new one as a host credential, and name it under `credentials`.',
  ),
  'data-can-leave': rule(
    'medium',
    'The handler reads tenant data and then makes a request that may carry it.',
    'Check that the host may have this data, or split the reading and the request into two tools.',
  ),
  'returns-sensitive-data': rule(
    'medium',
    'The tool seems to return credentials or personal data to the model.',
    'Leave those fields out of the result, or assess a higher radius.',
  ),
  'hints-undeclared': rule(
    'medium',
    'A hint is not declared, so the most cautious default counts.',
    'Declare readOnlyHint, destructiveHint and openWorldHint.',
  ),
  'conflicting-hints': rule(
    'medium',
    'The tool says that it is both read-only and destructive.',
    'Set one of the two hints to false.',
  ),
  'wording-contradicts-hints': rule(
    'medium',
    'The name or description says that the tool does what a hint rules out.',
    'Correct the hint, or the wording.',
  ),
  'submission-hints-differ': rule(
    'medium',
    'An app submission justifies other hints than the catalog has.',
    'Make the server declare the hints that were submitted, or correct the submission.',
  ),
  'claim-overstated': rule(
    'low',
    'A hint admits an effect that the code never has.',
    'Tighten the hint. The server then holds the tool to it, and its radius may fall.',
  ),
  'justification-restates-hint': rule(
    'low',
    'A justification says no more than its hint.',
    'Say what the tool touches, and why that makes the hint true.',
  ),
  'justification-repeated': rule(
    'low',
    'One justification is pasted under several claims.',
    'Give each claim its own reason.',
  ),
  'description-missing': rule(
    'medium',
    'The tool has no description.',
    'Say what it does, what it changes and what it returns.',
  ),
  'description-vague': rule(
    'low',
    'The description tells a model little more than the name does.',
    'Say what it acts on, and when to choose it.',
  ),
  'result-undescribed': rule(
    'low',
    'Nothing says what comes back.',
    'Add a sentence on what it returns, or an output schema.',
  ),
  'write-undisclosed': rule(
    'medium',
    'The tool writes, and its description does not say so.',
    'Say what it creates, changes or deletes.',
  ),
  'parameter-undescribed': rule('low', 'A parameter has no description.', 'Say what each one means, and its form.'),
  'too-alike': rule(
    'low',
    'Two tools are described in nearly the same words.',
    'Say in each description when to choose it over the other, or merge them.',
  ),
  'computed-name': rule(
    'medium',
    'A collection or host is computed at run time, so no allow-list can be derived for it.',
    'List every name that it may take under `collections` or `hosts`.',
  ),
  'name-not-allowed': rule(
    'medium',
    'The handler names a collection or host that its allow-list leaves out.',
    'Add the name to the list, or take it out of the handler.',
  ),
  'locale-unsupported': rule(
    'low',
    'The handler uses a locale function, and the sandbox has no Intl.',
    'Format or compare by hand, or return ISO dates and plain numbers.',
  ),
  'name-collision': rule(
    'medium',
    'The name under which the tool would be served is taken or reserved.',
    'Give the upstream another prefix, or remove the other tool’s source.',
  ),
  'name-too-long': rule(
    'low',
    'The served name has more than 40 characters, and clients add a prefix of their own.',
    'Shorten the name, or the upstream’s prefix.',
  ),
  'schema-root-combinator': rule(
    'low',
    'The input schema has oneOf, anyOf or allOf at its root, which some model APIs refuse.',
    'Use one object with optional properties, or split the tool.',
  ),
} satisfies Record<string, Rule>

export type RuleId = keyof typeof RULES

export function finding(id: RuleId, place: Finding['place'] | string, message = RULES[id].summary): Finding {
  const { severity, remedy } = RULES[id]
  return { rule: id, severity, message, remedy, place: typeof place === 'string' ? { field: place } : place }
}

/** A finding within one text, before it is given its place in the definition. */
export type Hit = { rule: RuleId; offset: number; message: string }
