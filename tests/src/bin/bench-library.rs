//! Times the start, a line, the list, an import and an export with ten games and with very many, at full speed.

use std::fs;
use std::path::Path;
use std::time::Instant;

use dots_state::library::Prefs;
use end_to_end::{Browser, DESKTOP, Desktop, Page, saves, until};

const SIZES: [u64; 3] = [10, 10_000, 100_000];
const STARTS: usize = 15;

/// Plays games for two, and times each line until `stored`, a function for the save's text, has it.
const LINE_TIMES: &str = "async stored => {
    const times = [], press = element => element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    const channel = new MessageChannel();
    const nextTask = () => new Promise(done => { channel.port1.onmessage = done; channel.port2.postMessage(0) });
    for (const line of $$('[data-line]')) {
        const before = await stored(), start = performance.now();
        press(line);
        while (await stored() == before) await nextTask();
        times.push(performance.now() - start);
    }
    press($('[data-action=again]'));
    await new Promise(done => setTimeout(done, 100));
    return times;
}";
/// Enough for two moves to the archive.
const TIMED_GAMES: usize = 16;

/// From the press to the first cards, and then the length of each frame while the list is scrolled.
const LIST_TIMES: &str = "(async () => {
    const frame = () => new Promise(requestAnimationFrame), start = performance.now(), times = [];
    $('[data-action=games]').click();
    while (!$('dialog [data-game]')) await frame();
    await frame();
    times.push(performance.now() - start);
    for (let count = 0; count < 300; count++) {
        const before = performance.now();
        $('dialog .content').scrollTop += 50;
        await frame();
        times.push(performance.now() - before);
    }
    return times;
})()";

fn main() {
    let folder = tempfile::tempdir().expect("a folder");
    let save = saves::with_settings("?size=4x4&opponent=human").with("sound", false);
    for games in SIZES {
        let file = folder.path().join("import.json");
        fs::write(&file, saves::many_games(games)).expect("a writable folder");

        let browser = Browser::painted(DESKTOP, &save);
        println!("In the browser, with {games} games:");
        import(&browser, &file);
        starts(|| browser.open(""));
        play_and_list(&browser, "() => localStorage['dots-and-boxes.save']");
        export(&browser, &browser.folder.path().join("dots-and-boxes.json"), games, || {});
        drop(browser);

        let mut app = Desktop::set_up().with_window_manager();
        app.write("save.json", save.to_json().as_bytes());
        app.launch();
        println!("In the app, with {games} games:");
        import(&app, &file);
        // A launch kills the app, which must first have stored that it is at the game.
        app.wait_for_save(|saved| saved.prefs().get(&Prefs::PLACE).to_string().contains(r#""Game""#));
        starts(|| app.launch());
        play_and_list(&app, "() => __TAURI__.core.invoke('read', { file: 'save' })");
        let exported = app.home().join("exported.json");
        export(&app, &exported, games, || app.save_as(&exported));
    }
}

fn import(page: &Page, file: &Path) {
    page.go("me", &[]);
    let start = Instant::now();
    page.import(file);
    page.wait_for_text(".notice", "Imported");
    println!("  import: {:.1} s", start.elapsed().as_secs_f64());
    // The starts that are timed are those of the game.
    page.go("play", &["together", "start"]);
}

fn starts(mut start: impl FnMut()) {
    let time = |_| {
        let before = Instant::now();
        start();
        before.elapsed().as_secs_f64() * 1000.0
    };
    println!("  start: {:.0} ms at the median", percentile((0..STARTS).map(time).collect(), 50));
}

fn play_and_list(page: &Page, stored: &str) {
    let times = |script: &str| serde_json::from_value::<Vec<f64>>(page.eval(script)).expect("times");
    page.wait_for(".aside");
    let lines: Vec<f64> =
        (0..TIMED_GAMES).flat_map(|_| times(&format!("({LINE_TIMES})({stored})"))).collect();
    println!(
        "  a line, until it is stored: {:.1} ms on average",
        lines.iter().sum::<f64>() / lines.len() as f64
    );
    page.go("me", &[]);
    page.settle();
    let mut frames = times(LIST_TIMES);
    let first = frames.remove(0);
    let [median, slow] = [50, 95].map(|share| percentile(frames.clone(), share));
    let cards = page.eval("$$('dialog [data-game]').length");
    println!(
        "  list: first cards in {first:.0} ms; frames of {median:.0} ms, {slow:.0} ms at the 95th percentile, over {cards} cards"
    );
    page.press(&["close"]);
}

/// `choose_place` answers a dialog, where there is one.
fn export(page: &Page, file: &Path, games: u64, choose_place: impl Fn()) {
    page.go("me", &["data"]);
    let start = Instant::now();
    page.press(&["export"]);
    choose_place();
    page.wait("/exported|downloads/.test($('.notice').textContent)");
    let seconds = start.elapsed().as_secs_f64();
    let exported = until("the file", || saves::read([fs::read_to_string(file).ok()?]));
    assert_eq!(exported.contents().games, games as usize + TIMED_GAMES, "the export is whole");
    println!("  export: {seconds:.1} s");
}

fn percentile(mut times: Vec<f64>, share: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * share).div_ceil(100) - 1]
}
