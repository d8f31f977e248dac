export const BOOT_INTERFACES = {};
