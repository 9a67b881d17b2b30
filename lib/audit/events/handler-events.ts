export const handlerEvents = {}
