//! Times the browser build on an emulated phone whose processor is slowed fourfold.

use std::fs;
use std::io::Write;

use dots_engine::Board;
use dots_engine::players::random_game;
use dots_engine::questions::{AnyQuestion, Judge};
use dots_engine::random::seeded;
use end_to_end::{Browser, PHONE, best_line, saves};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use xtask::catalogs::Catalog;
use xtask::page::dist;

/// Notes when the board is ready, how long each tap takes to be painted, every long task, and when the
/// computer starts and stops thinking.
const PROBES: &str = "
    const afterPaint = then => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => then(performance.now());
        channel.port2.postMessage(0);
    });
    Object.assign(window, { taps: [], long: [], thinking: [] });
    addEventListener('pointerup', event => afterPaint(now => taps.push(now - event.timeStamp)));
    new PerformanceObserver(list => long.push(...list.getEntries())).observe({ type: 'longtask' });
    const turns = new MutationObserver(() => {
        if (!!document.querySelector('.thinking') != thinking.length % 2) thinking.push(performance.now());
    });
    const watcher = new MutationObserver(() => {
        if (!document.querySelector('[data-line]')) return;
        watcher.disconnect();
        turns.observe(document.querySelector('.cards'), { attributeFilter: ['class'], subtree: true });
        afterPaint(now => window.ready = now);
    });
    watcher.observe(document, { childList: true, subtree: true });";

/// The lengths of the long tasks that begin in one of the computer's turns, and of the others.
const LONG_TASKS: &str = "[true, false].map(during => long.filter(task => during == thinking.some((start, at) =>
    at % 2 == 0 && start <= task.startTime && task.startTime < thinking[at + 1])).map(task => task.duration))";

/// The least that a page can do with a tap.
const BARE_PAGE: &str = "(() => {
    document.body.replaceChildren();
    Object.assign(document.body.style, { height: '100vh', touchAction: 'none' });
    onpointerdown = onpointerup = event => document.body.style.background = event.type == 'pointerup' ? 'blue' : 'red';
    taps.length = 0;
})()";

fn main() {
    let page = Browser::start(PHONE, dist());
    page.inject(PROBES);
    page.open("");
    page.wait("window.ready && navigator.serviceWorker.controller");
    first_load(&page);
    searches(&page);

    page.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    let starts = (0..5).map(|_| {
        page.reload();
        page.wait("window.ready");
        page.eval("ready").as_f64().expect("a time")
    });
    println!("Cached start: ready after {:.0} ms at worst", starts.fold(0.0, f64::max));
    taps(&page, "?size=5x5&level=master", 0);
    taps(&page, "?size=10x10&level=hard", 120);
    bare_taps(&page);
}

/// The page, its fonts, and all else that it fetched before the board was ready.
fn first_load(page: &Browser) {
    let fetched = "document.fonts.ready.then(() => ['index.html', ...new Set(performance.getEntriesByType('resource') \
        .filter(file => file.startTime < ready || file.name.endsWith('.woff2')).map(file => file.name.split('/').pop()))])";
    let packed = |name: String| {
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&fs::read(dist().join(name)).expect("a file")).expect("memory");
        packed.finish().expect("memory").len()
    };
    for Catalog { tag, .. } in Catalog::all().expect("the catalogs") {
        page.load(&saves::with_settings("?size=4x4").with("language", tag.as_str()).to_json());
        page.wait("window.ready");
        let files: Vec<String> = serde_json::from_value(page.eval(fetched)).expect("names");
        println!(
            "First load in {tag}: {} KB with gzip",
            files.into_iter().map(packed).sum::<usize>().div_ceil(1000)
        );
    }
    page.load(&saves::with_settings("?size=4x4").to_json());
}

fn taps(page: &Browser, query: &str, lines_left: usize) {
    let saved = saves::with_settings(query).with("motion", true);
    page.load(&saved.to_json());
    page.wait("window.ready");
    page.eval("long.length = 0");
    page.play_until(lines_left, best_line, |line| {
        // The focus brings a line of a large board into view.
        page.eval(&format!("$('[data-line={line}]').focus()"));
        page.tap_line(line);
    });
    report_taps(page, query);
    let long = page.eval(LONG_TASKS);
    println!("{query}: tasks over 50 ms: {} while the computer thinks, {} at other times", long[0], long[1]);
}

/// Shows how much of a tap's time is the machine's and the browser's own.
fn bare_taps(page: &Browser) {
    page.eval(BARE_PAGE);
    for count in 1..=50 {
        page.stroke(&[[160.0, 300.0]]);
        page.wait(&format!("taps.length == {count}"));
    }
    report_taps(page, "A bare page");
}

fn report_taps(page: &Browser, name: &str) {
    let mut taps: Vec<f64> = serde_json::from_value(page.eval("taps")).expect("times");
    taps.sort_by(f64::total_cmp);
    let (median, slow) = (taps[taps.len() / 2], taps[(taps.len() * 95).div_ceil(100) - 1]);
    println!(
        "{name}: {} taps painted in {median:.0} ms at the median, {slow:.0} ms at the 95th percentile",
        taps.len()
    );
}

/// The engine in wasm at full speed: how long a verdict takes, which is one exact solve and a little more.
fn searches(page: &Browser) {
    page.eval("import('./engine.js').then(async module => { await module.default(); window.Engine = module.Engine })");
    for (side, stages) in [(4, [28, 30, 32, 34]), (5, [36, 38, 40, 42])] {
        let medians = stages.map(|left| {
            let time = |seed| {
                let game = random_game(Board::square(side), left - 1, 0.0, &mut seeded(seed));
                let question = json!(AnyQuestion::from(Judge(game))).to_string();
                let script = format!("(start => {{ const engine = new Engine(); engine.think({}); engine.free(); return performance.now() - start }})(performance.now())", json!(question));
                page.eval(&script).as_f64().expect("a time").round() as u32
            };
            let mut times: Vec<u32> = (0..5).map(time).collect();
            times.sort_unstable();
            times[2]
        });
        println!(
            "A verdict on {side}x{side} in wasm with {stages:?} lines left: {medians:?} ms at the median"
        );
    }
}
