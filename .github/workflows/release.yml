# A tag such as v1.2.3 makes a draft release of every package, and publishes the browser build.
# Every secret is optional: docs/install.md lists them, and says what a build without them gives.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  DOTS_SITE: ${{ vars.DOTS_SITE }}

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux:
    runs-on: ubuntu-24.04
    # A program starts on no C library older than the one it was built with.
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v7
      - run: cargo xtask bundle --appimage
      - run: mkdir packages && cp target/release/bundle/{deb/*.deb,rpm/*.rpm,appimage/*.AppImage} packages
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: package-linux
          path: packages
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - name: Import the certificate, if there is one
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if (-not $env:CERTIFICATE) { exit 0 }
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString -String $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate -FilePath $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Add-Content -Path $env:GITHUB_ENV -Value "WINDOWS_CERTIFICATE_THUMBPRINT=$($imported.Thumbprint)"
      - run: cargo xtask bundle
      - name: Start it
        run: cargo run --locked --package end-to-end --bin smoke -- desktop target/release/dots-and-boxes.exe "$env:APPDATA/org.dotsandboxes.game"
      - name: Name a package that is not signed as such
        shell: bash
        env:
          KEY: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          [ -z "$KEY" ] || exit 0
          echo "::warning::There is no WINDOWS_CERTIFICATE, so this package is not signed."
          for file in target/release/bundle/nsis/*.exe; do mv "$file" "${file%.exe}-unsigned.exe"; done
      - uses: actions/upload-artifact@v7
        with:
          name: package-windows
          path: target/release/bundle/nsis/*.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: cargo xtask bundle
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - name: Start it
        run: >
          cargo run --locked --package end-to-end --bin smoke -- desktop
          target/universal-apple-darwin/release/dots-and-boxes "$HOME/Library/Application Support/org.dotsandboxes.game"
      - name: Name a package that is not signed as such
        shell: bash
        env:
          KEY: ${{ secrets.APPLE_CERTIFICATE }}
        run: |
          [ -z "$KEY" ] || exit 0
          echo "::warning::There is no APPLE_CERTIFICATE, so this package is not signed."
          for file in target/universal-apple-darwin/release/bundle/dmg/*.dmg; do mv "$file" "${file%.dmg}-unsigned.dmg"; done
      - uses: actions/upload-artifact@v7
        with:
          name: package-macos
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg
          if-no-files-found: error

  android:
    # The image has a JDK, the SDK and the NDK.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - name: Unpack the keystore, if there is one
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          [ -n "$KEYSTORE" ] || exit 0
          base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/release.jks"
          echo "ANDROID_KEYSTORE=$RUNNER_TEMP/release.jks" >> "$GITHUB_ENV"
      - run: cargo xtask android
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
      - name: Name the packages, and free the disk for the emulator
        run: |
          outputs=src-tauri/gen/android/app/build/outputs
          mkdir packages
          cp "$outputs/apk/universal/release/app-universal-release.apk" packages/dots-and-boxes.apk
          cp "$outputs/bundle/universalRelease/app-universal-release.aab" packages/dots-and-boxes.aab
          rm -r target
      - name: Let the emulator use KVM
        run: |
          echo 'KERNEL=="kvm", GROUP="kvm", MODE="0666", OPTIONS+="static_node=kvm"' |
            sudo tee /etc/udev/rules.d/99-kvm4all.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --name-match=kvm
      - name: Play it
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: cargo run --locked --package end-to-end --bin smoke -- android packages/dots-and-boxes.apk
      - name: Say that there is no key
        if: env.ANDROID_KEYSTORE == ''
        run: echo "::warning::There is no Android keystore, so this release has no Android package."
      - uses: actions/upload-artifact@v7
        if: env.ANDROID_KEYSTORE != ''
        with:
          name: package-android
          path: packages
          if-no-files-found: error

  ios:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew install xcodegen
      - run: cargo xtask ios --export-method app-store-connect
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - run: mkdir packages && find src-tauri/gen/apple/build -name '*.ipa' -exec cp {} packages/dots-and-boxes.ipa \;
      - name: Name a package that is not signed as such
        shell: bash
        env:
          KEY: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
        run: |
          [ -z "$KEY" ] || exit 0
          echo "::warning::There is no APPLE_DEVELOPMENT_TEAM, so this package is not signed."
          for file in packages/*.ipa; do mv "$file" "${file%.ipa}-unsigned.ipa"; done
      - uses: actions/upload-artifact@v7
        with:
          name: package-ios
          path: packages
          if-no-files-found: error

  ios-simulator:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: brew install xcodegen
      - run: cargo xtask ios --simulator
      - name: Start it
        run: |
          udid=$(xcrun simctl list devices available --json |
            jq --raw-output '[.devices[][] | select(.name | startswith("iPhone"))][-1].udid')
          xcrun simctl bootstatus "$udid" -b
          app=$(find src-tauri/gen/apple/build -name '*.app' -print -quit)
          cargo run --locked --package end-to-end --bin smoke -- ios "$udid" "$app"

  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: cargo xtask page
      - name: Add the pictures that the AppStream data names
        run: cp -r docs/images ui/dist/images
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ui/dist

  pages:
    needs: [test, page]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    needs: [test, linux, windows, macos, android, ios, ios-simulator]
    # One platform's failure does not hold back the others' packages.
    if: ${{ !cancelled() && needs.test.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --verify-tag
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
