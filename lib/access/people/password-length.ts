export const PASSWORD_LENGTH = { min: 8, max: 128 }
