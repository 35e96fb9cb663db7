//! Under a window manager, as an installed app runs.

use end_to_end::{Desktop, best_line, saves, smoke, until};

const TITLE: &str = "Dots and Boxes";

#[test]
fn the_play_that_a_release_makes_on_each_phone_goes_through() {
    smoke::play(&mut Desktop::managed());
}

#[test]
fn the_start_that_a_release_makes_on_each_desktop_goes_through() {
    let desktop = Desktop::managed();
    smoke::start(&mut desktop.command(Desktop::app()), &desktop.data_file(""));
}

#[test]
fn a_picture_is_saved_through_the_dialog_and_a_pasted_link_opens_beside_the_game() {
    let mut app = Desktop::managed();
    app.write("save.json", saves::winnable().to_json().as_bytes());
    app.launch();
    let file = app.home().join("board.png");
    app.press(&["this-game", "share-game", "share-picture"]);
    app.save_as(&file);
    until("the picture", || std::fs::read(&file).ok().filter(|png| png.starts_with(b"\x89PNG")));
    app.go("learn", &["open"]);
    app.fill("[name=record]", "Your move: https://example.org/dots/#game=2x2+b1+a2");
    app.press(&["open-link"]);
    app.wait_for(".shared-game");
    assert_eq!(app.drawn(), ["b1", "a2"]);
    app.go("play", &["unfinished-game"]);
    assert_eq!(app.drawn().len(), 14);
}

#[test]
fn an_export_through_the_dialog_is_imported_again_and_one_that_is_not_written_is_not_called_exported() {
    let mut app = Desktop::managed();
    app.write("save.json", saves::winnable().to_json().as_bytes());
    app.launch();
    app.play_by_clicks(best_line);
    let file = app.home().join("mine.json");
    // No user can make a file there.
    let unwritable = std::path::PathBuf::from("/proc/mine.json");
    for (place, notice) in [(&unwritable, "could not be written"), (&file, "was exported")] {
        app.go("me", &["data", "export"]);
        app.save_as(place);
        app.wait_for_text(".notice", notice);
    }
    app.go("me", &["data", "erase", "erase-all"]);
    app.wait_for_text(".notice", "erased");
    app.import(&file);
    app.wait_for_text(".notice", "Imported");
    app.wait_for_save(|saved| saves::wins(saved) == 1);
}

#[test]
fn the_size_is_remembered_and_a_second_launch_brings_the_first_window_back() {
    let mut app = Desktop::managed();
    app.launch();
    let window = app.window(TITLE);
    app.xdotool(&format!("windowsize {window} 700 610")).unwrap();
    app.wait("innerWidth == 700 && innerHeight == 610");

    app.xdotool(&format!("windowminimize --sync {window}")).unwrap();
    let mut second = app.command(Desktop::app()).spawn().unwrap();
    assert!(until("the second launch to end", || second.try_wait().unwrap()).success());
    until("the first window to be in front", || {
        app.xdotool("getactivewindow").filter(|active| *active == window)
    });

    app.xdotool("key alt+F4").unwrap();
    let state = app.home().join("config/org.dotsandboxes.game/.window-state.json");
    until("the app to end", || std::fs::read_to_string(&state).ok().filter(|state| state.contains("700")));
    app.launch();
    app.wait("innerWidth == 700 && innerHeight == 610");
}

#[test]
fn a_link_opens_the_app_at_its_game_whether_or_not_it_is_running() {
    let link =
        |lines: &str, id: u64| format!("dotsandboxes://open#game=2x2+{lines}&by=A&a=1-owl&id={id:016x}");
    let mut app = Desktop::managed();
    app.launch_with(Desktop::app(), &[link("b1", 1)], "[data-status=your-turn]");
    assert_eq!(app.drawn(), ["b1"]);
    app.click_line("d1");
    app.press(&["send-move"]);
    until("the link", || app.clipboard().contains("dotsandboxes://open#game=2x2+b1+d1&by=B").then_some(()));

    // As a browser does, by the desktop's entry.
    let entry =
        std::fs::read_to_string(xtask::shell::root().join("src-tauri/linux/dots-and-boxes.desktop")).unwrap();
    let entries = app.home().join("data/applications");
    std::fs::create_dir_all(&entries).unwrap();
    let program = format!("Exec={}", Desktop::app().display());
    std::fs::write(entries.join("dots.desktop"), entry.replace("Exec=dots-and-boxes", &program)).unwrap();
    assert!(app.command("update-desktop-database").arg(&entries).status().unwrap().success());
    assert!(app.command("gio").args(["open", &link("b1+d1+a4", 1)]).status().unwrap().success());
    app.wait_for("[data-status=your-turn] [data-line=a4][aria-disabled]");
}
