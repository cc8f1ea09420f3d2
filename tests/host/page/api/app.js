// The app object that a plugin is handed, and what it can learn about the platform.
import { isMobile, isPhone, setup } from '../setup.js';
import { Commands } from '../shell/commands.js';
import { CommandLine, Links } from '../shell/from-outside.js';
import { PagePreview } from '../shell/page-preview.js';
import { SettingsWindow } from '../shell/settings-window.js';
import { FileManager } from './file-manager.js';
import { keymap } from './keymap.js';
import { MetadataCache } from './metadata-cache.js';
import { Vault } from './vault.js';
import { Workspace } from './workspace.js';

export const apiVersion = '1.13.1';
export const requireApiVersion = (version) => apiVersion.localeCompare(version, 'en', { numeric: true }) >= 0;

export const Platform = {
  isDesktop: !isMobile,
  isDesktopApp: !isMobile,
  isLinux: !isMobile,
  isMobile: isMobile,
  isMobileApp: isMobile,
  isAndroidApp: isMobile,
  isPhone,
  isIosApp: false,
  isTablet: isMobile && !isPhone,
  isMacOS: false,
  isWin: false,
  isSafari: false,
};

export class App {
  keymap = keymap;
  scope = keymap.rootScope;
  vault = new Vault();
  metadataCache = new MetadataCache(this.vault);
  fileManager = new FileManager(this);
  commands = new Commands(this);
  workspace = new Workspace(this);
  setting = new SettingsWindow(this);
  pagePreview = new PagePreview(this);
  links = new Links();
  commandLine = new CommandLine();
  basesViews = new Map();

  isDarkMode() {
    return document.body.hasClass('theme-dark');
  }

  loadLocalStorage(key) {
    return JSON.parse(localStorage.getItem(`${setup.name}-${key}`));
  }

  saveLocalStorage(key, value) {
    if (value === null) localStorage.removeItem(`${setup.name}-${key}`);
    else localStorage.setItem(`${setup.name}-${key}`, JSON.stringify(value));
  }
}
