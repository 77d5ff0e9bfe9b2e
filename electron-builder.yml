appId: org.freeplay.arcade
productName: Freeplay
artifactName: Freeplay-${version}-${os}-${arch}.${ext}
directories:
  output: release
icon: release/icons/icon.png
publish: null
# Chromium's own texts, in the languages that the arcade speaks. All of them would take 46 MB.
electronLanguages: [en, vi]
toolsets:
  # The static runtime. The default one needs libfuse2, which Ubuntu has not come with since 22.04.
  appimage: 1.0.3

# Every library is bundled into dist/.
npmRebuild: false
files:
  - dist/**
  - LICENSE
  - '!dist/python'
  - '!dist/.sources'
  - '!node_modules/**'
extraResources:
  - from: dist/python
    to: python
  - from: build/launchers
    to: bin
afterPack: build/after-pack.mjs

electronFuses:
  # The freeplay command and JavaScript bots run on the app's own binary.
  runAsNode: true
  # Playwright drives the packaged app through it.
  enableNodeCliInspectArguments: true
  enableNodeOptionsEnvironmentVariable: false
  # There are no cookies, and encrypting them would ask for the keychain.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - ext: replay
    name: Freeplay.Replay
    description: Freeplay replay
    mimeType: application/x-freeplay-replay
    role: Viewer
  - ext: level
    name: Freeplay.Level
    description: Freeplay level
    mimeType: application/x-freeplay-level
    role: Viewer

win:
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  artifactName: Freeplay-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
portable:
  artifactName: Freeplay-${version}-portable.${ext}

mac:
  category: public.app-category.arcade-games
  # An ad-hoc signature. With none, Apple Silicon calls the app damaged.
  identity: '-'
  # It is for notarising, and would refuse to load the ad-hoc signed frameworks.
  hardenedRuntime: false
  target:
    - { target: dmg, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }

linux:
  # The name `freeplay` belongs to the command.
  executableName: freeplay-arcade
  category: Game;ArcadeGame
  icon: release/icons/linux
  maintainer: Freeplay <maintainers@freeplay.invalid>
  syncDesktopName: true
  desktop:
    entry:
      # The window's class on X11. On Wayland a dock goes by the entry's own name.
      StartupWMClass: freeplay
  target: [AppImage, deb]
deb:
  packageCategory: games
  synopsis: arcade of five games, for people and for bots
  # For bots in Python. The default is a library for tray icons.
  recommends: [python3]
  depends:
    - libasound2t64 | libasound2
    - libatspi2.0-0
    - libc6
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - libuuid1
    - libxss1
    - libxtst6
    - xdg-utils
  fpm:
    - build/launchers/freeplay=/usr/bin/freeplay
    - build/lintian-overrides=/usr/share/lintian/overrides/freeplay
    - LICENSE=/usr/share/doc/freeplay/copyright
