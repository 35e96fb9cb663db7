//! The system's own packages.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::shell::{command, installed};

/// The headless shell takes far less time to start. Ubuntu has Chromium only as a snap, so Chrome will do.
const CHROME: &str = "chromium-headless-shell|google-chrome";
const FIREFOX: &str = "firefox-esr|firefox";

/// A Debian package, and how to see on any system that what it holds is there.
/// Where systems differ, `a|b` gives a package or a program more than one name.
pub enum Need {
    Library {
        package: &'static str,
        pkg_config: &'static str,
    },
    Program {
        package: &'static str,
        name: &'static str,
    },
    /// Only Debian's own records can tell; elsewhere it is taken as present.
    Data {
        package: &'static str,
    },
}

pub const TO_BUILD: &[Need] = &[
    Need::Program { package: "pkg-config", name: "pkg-config" },
    Need::Library { package: "libwebkit2gtk-4.1-dev", pkg_config: "webkit2gtk-4.1" },
    Need::Library { package: "librsvg2-dev", pkg_config: "librsvg-2.0" },
];

pub const TO_TEST: &[Need] = &[
    Need::Program { package: "webkit2gtk-driver|webkitgtk-webdriver", name: "WebKitWebDriver" },
    Need::Program { package: "xvfb", name: "Xvfb" },
    Need::Program { package: "dbus", name: "dbus-daemon" },
    Need::Program { package: "xclip", name: "xclip" },
    Need::Program { package: "chromium-headless-shell", name: CHROME },
    Need::Program { package: "chromium-driver", name: "chromedriver" },
    Need::Program { package: "firefox-esr|firefox", name: FIREFOX },
    Need::Program { package: "openbox", name: "openbox" },
    Need::Program { package: "xdotool", name: "xdotool" },
    Need::Program { package: "libglib2.0-bin", name: "gio" },
    Need::Program { package: "desktop-file-utils", name: "update-desktop-database" },
    Need::Data { package: "fonts-dejavu-core" },
    Need::Data { package: "fonts-lohit-deva" },
    Need::Data { package: "fonts-wqy-microhei" },
];

pub const TO_LINT: &[Need] = &[
    Need::Program { package: "shellcheck", name: "shellcheck" },
    Need::Program { package: "desktop-file-utils", name: "desktop-file-validate" },
    Need::Program { package: "appstream", name: "appstreamcli" },
];

impl Need {
    fn package(&self) -> &'static str {
        let (Self::Library { package, .. } | Self::Program { package, .. } | Self::Data { package }) = self;
        package
    }

    fn is_met(&self) -> bool {
        match self {
            Self::Library { pkg_config, .. } => command("pkg-config --exists").arg(pkg_config).read().is_ok(),
            Self::Program { name, .. } => name.split('|').any(installed),
            Self::Data { package } => {
                let query = command("dpkg-query --show --showformat=${db:Status-Status}").arg(package);
                !installed("dpkg-query")
                    || query.ignore_stderr().read().is_ok_and(|status| status == "installed")
            }
        }
    }
}

/// Installs the missing packages on Debian and Ubuntu, and names them on any other Linux.
/// Windows and macOS come with their web views.
pub fn system(needs: &[Need]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let missing: Vec<&str> = needs.iter().filter(|need| !need.is_met()).map(Need::package).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    if !installed("apt-get") {
        bail!("install your system's counterparts of these Debian packages, then try again: {names}");
    }
    eprintln!("These system packages are missing and will now be installed with apt: {names}");
    let sudo = if command("id -u").read()? == "0" { "" } else { "sudo" };
    let apt = format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes");
    command(&apt).arg("update").run()?;
    let packages = missing.into_iter().map(name_in_apt);
    Ok(command(&apt).args(["install", "--no-install-recommends"]).args(packages).run()?)
}

/// The first of a package's names that apt knows.
fn name_in_apt(names: &str) -> &str {
    let known = |name: &&str| {
        command("apt-cache show").arg(name).output().is_ok_and(|shown| !shown.stdout.is_empty())
    };
    names.split('|').find(known).unwrap_or(names)
}

/// The browser that most tests drive.
pub fn chrome() -> Result<PathBuf> {
    find(CHROME)
}

pub fn firefox() -> Result<PathBuf> {
    find(FIREFOX)
}

fn find(names: &str) -> Result<PathBuf> {
    names
        .split('|')
        .find_map(|name| which::which(name).ok())
        .with_context(|| format!("none of {names} is on the path"))
}
