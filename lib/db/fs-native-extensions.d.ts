declare module 'fs-native-extensions' {
  export function waitForLock(fd: number): Promise<void>
}
