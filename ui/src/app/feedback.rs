//! Quiet synthesised sounds, and taps from a phone's motor.

use std::cell::{OnceCell, RefCell};

use dots_engine::{Move, Outcome};
use dots_state::library::Prefs;
use gloo_timers::callback::Timeout;
use js_sys::Reflect;
use sycamore::web::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};

use super::App;

// Tunes, as pitches in hertz.
const OWN_LINE: &[f32] = &[392.0];
const OTHER_LINE: &[f32] = &[293.7];
const BOX: &[f32] = &[523.3, 784.0];
/// A major chord that climbs, rests, and climbs again.
const WIN: &[f32] = &[523.3, 659.3, 784.0, 1046.5, REST, 784.0, 1046.5, 1318.5];
/// It stays level.
const TIE: &[f32] = &[587.3, REST, 587.3, REST, 587.3];
/// It steps gently down.
const LOSS: &[f32] = &[440.0, REST, 349.2, REST, 293.7];
/// A note of no pitch is silent.
const REST: f32 = 0.0;

const NOTE_SECONDS: f64 = 0.08;
const RING_SECONDS: f64 = 0.22;
const VOLUME: f32 = 0.07;

#[derive(Default)]
pub struct Speaker {
    /// Never made while muted.
    context: OnceCell<Option<AudioContext>>,
    next_step: RefCell<Option<Timeout>>,
}

impl App {
    /// Lets the player hear and feel a line. Only their own lines are felt. The last brings the `outcome`.
    pub fn signal_line(self, drawn: Move, is_own: bool, outcome: Option<Outcome>) {
        if self.pref(&Prefs::HAPTICS) && is_own {
            self.host.buzz(drawn.boxes() > 0);
        }
        match (outcome, drawn.boxes(), is_own) {
            (Some(outcome), ..) => self.signal_outcome(outcome),
            (_, 1.., _) => self.sound(BOX),
            (_, _, true) => self.sound(OWN_LINE),
            _ => self.sound(OTHER_LINE),
        }
    }

    pub fn signal_outcome(self, outcome: Outcome) {
        self.sound(match outcome {
            Outcome::Win => WIN,
            Outcome::Tie => TIE,
            Outcome::Loss => LOSS,
        });
    }

    fn sound(self, tune: &'static [f32]) {
        if self.pref(&Prefs::SOUND) {
            self.inner.speaker.play(tune);
        }
    }
}

impl Speaker {
    /// Opening the sound device holds the page up for a moment, which goes unnoticed before the first line.
    pub fn warm_up(&self) {
        // So does the first note, whose wave is computed.
        if let Some(context) = self.context.get_or_init(open) {
            let _ = schedule(context, &[REST]).and_then(|()| context.suspend()).map(never_wait);
        }
    }

    /// The line is painted first, in case the sound device is not open yet.
    fn play(&'static self, tune: &'static [f32]) {
        let sound = move || {
            let Some(context) = self.context.get_or_init(open) else { return };
            // The game is as good without sound, so a failure is not reported.
            let _ = context.resume().map(never_wait).and_then(|()| schedule(context, tune));
            // An open sound device keeps the processor awake.
            self.next_step.replace(Some(Timeout::new(2000, || drop(context.suspend().map(never_wait)))));
        };
        self.next_step.replace(Some(Timeout::new(20, sound)));
    }
}

fn open() -> Option<AudioContext> {
    // On iOS, only ambient sound leaves the player's own music playing.
    let session = Reflect::get(&window().navigator(), &"audioSession".into());
    let _ = session.and_then(|session| Reflect::set(&session, &"type".into(), &"ambient".into()));
    AudioContext::new().ok()
}

fn never_wait(promise: js_sys::Promise) {
    spawn_local(async { drop(JsFuture::from(promise).await) });
}

fn schedule(context: &AudioContext, tune: &[f32]) -> Result<(), JsValue> {
    for (beat, &pitch) in (0..).zip(tune) {
        let start = context.current_time() + f64::from(beat) * NOTE_SECONDS;
        let (note, envelope) = (context.create_oscillator()?, context.create_gain()?);
        note.set_type(OscillatorType::Triangle);
        note.frequency().set_value(pitch);
        let gain = envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(VOLUME, start + 0.005)?;
        gain.exponential_ramp_to_value_at_time(0.0001, start + RING_SECONDS)?;
        note.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
        note.start_with_when(start)?;
        note.stop_with_when(start + RING_SECONDS)?;
    }
    Ok(())
}
