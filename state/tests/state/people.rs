//! Several people on one device.

use dots_engine::coach::{Lesson, Puzzle};
use dots_engine::players::{Level, Score};
use dots_engine::{Name, Seat};
use dots_state::library::{Attempt, Colour, Profile, Skill, initials};
use dots_state::matchup::{Matchup, PersonId, Player};
use dots_state::play::{Event, NewGame};
use dots_state::progress::{CourseProgress, Credit, PuzzleProgress, head_to_head, score_against, win_count};
use strum::VariantArray;

use crate::memory::Memory;
use crate::windows::{SURE_WIN, VERSION_2, Window};

pub const MIA: PersonId = PersonId::FIRST;
pub const DAD: PersonId = PersonId(0xdad);

pub fn rename(window: &mut Window, person: PersonId, name: &str) {
    window.send(Event::Describe(person, Profile::NAME.to(Name::clipped(name))));
}

pub fn family(seed: u64) -> Window {
    let mut window = Window::fresh(seed);
    window.send(Event::AddPerson(DAD));
    rename(&mut window, MIA, "Mia");
    rename(&mut window, DAD, "Dad");
    window
}

/// In this order of seats.
pub fn choices(window: &Window, size: &str, players: [Player; 2]) -> NewGame {
    let like = Matchup::from_query(&format!("?opponent=human&size={size}")).unwrap();
    let mut choices = NewGame::like(like, &window.session);
    [Seat::A, Seat::B].into_iter().zip(players).for_each(|(seat, player)| choices.seat(seat, player));
    choices
}

/// B wins it.
pub fn play_one_box(window: &mut Window, players: [Player; 2]) {
    window.send(Event::Start(choices(window, "1x1", players).matchup()));
    window.finish();
}

fn start_as_user(window: &mut Window, query: &str) {
    window.send(Event::Start(Matchup::from_query(query).unwrap().hosted_by(window.session.person())));
}

type Progress = (String, Score, i32, Vec<usize>, Vec<Lesson>);

/// By name: wins and losses against Easy, the rating, the puzzles solved, and the lessons done.
fn progress(window: &mut Window) -> Vec<Progress> {
    let people = window.session.people();
    let of = |person: Profile| {
        window.send(Event::Switch(person.id));
        let (log, rating) = (window.log(), window.session.ladder().rating().points());
        let (puzzles, course) = (PuzzleProgress::of(log), CourseProgress::of(log));
        let solved = (0..5).filter(|&index| puzzles.credit_of(Puzzle::all()[index]).is_some()).collect();
        let lessons =
            Lesson::VARIANTS.iter().copied().filter(|&lesson| course.credit(lesson).is_some()).collect();
        (person.name.as_str().to_owned(), score_against(log, Level::Easy), rating, solved, lessons)
    };
    let mut all: Vec<_> = people.into_iter().map(of).collect();
    all.sort_by_key(|(name, ..)| name.clone());
    all
}

#[test]
fn neithers_progress_touches_the_others_through_a_restart_an_export_and_an_import() {
    let mut home = family(1);
    start_as_user(&mut home, SURE_WIN);
    home.finish();
    home.note(Attempt::Unaided.at_puzzle(Puzzle::all()[0], home.log()));
    home.note(CourseProgress::finished(Lesson::Boxes, Credit::Unaided));
    home.send(Event::Switch(DAD));
    start_as_user(&mut home, "?level=easy");
    home.draw_all("b1");
    home.send(Event::Resign);
    home.note(Attempt::Unaided.at_puzzle(Puzzle::all()[1], home.log()));
    home.note(CourseProgress::finished(Lesson::Loops, Credit::Unaided));

    let expected = vec![
        ("Dad".into(), Score { won: 0, tied: 0, lost: 1 }, 200, vec![1], vec![Lesson::Loops]),
        ("Mia".into(), Score { won: 1, tied: 0, lost: 0 }, 400, vec![0], vec![Lesson::Boxes]),
    ];
    home = Window::open(&home.memory(), None, 2);
    assert_eq!(home.session.person(), DAD);
    assert_eq!(progress(&mut home), expected);

    // Here Dad is the first person, and Mia is new.
    let mut away = Window::fresh(3);
    rename(&mut away, PersonId::FIRST, "Dad");
    for _ in 0..2 {
        away.import(&home.export()).unwrap();
        assert_eq!(progress(&mut away), expected);
    }
    away.send(Event::Switch(PersonId::FIRST));
    assert_eq!(
        away.session.own_games().map(|round| round.game().to_string()).collect::<Vec<_>>(),
        ["4x4 b1"]
    );
    home.import(&away.export()).unwrap();
    assert_eq!(progress(&mut home), expected);
}

#[test]
fn an_import_gives_a_files_person_to_whoever_is_named_and_to_nobody_twice() {
    let mut window = family(1);
    let file = Window::open(&Memory::with_save(VERSION_2), None, 2).export();
    let answer = |who: &mut dots_state::library::Introductions| {
        let visitors: Vec<PersonId> = who.all().iter().map(|(visitor, _)| visitor.id).collect();
        visitors.into_iter().rev().for_each(|visitor| who.answer(visitor, Some(DAD)));
        assert_eq!(who.all().iter().filter(|(_, here)| *here == Some(DAD)).count(), 1);
    };
    window.import_as(&file, answer).unwrap();
    let library = window.memory().library();
    assert!(library.log(MIA).is_empty() && !library.log(DAD).is_empty());
    assert_eq!(library.profile(DAD).name.as_str(), "Dad");
}

#[test]
fn a_head_to_head_and_the_tally_follow_two_people_through_any_change_of_seat_or_name() {
    let (mut window, [mia, dad]) = (family(1), [MIA, DAD].map(Player::Person));
    play_one_box(&mut window, [dad, mia]);
    rename(&mut window, MIA, "Mimi");
    window.send(Event::Start(window.session.matchup().swapped().unwrap()));
    window.finish();
    play_one_box(&mut window, [mia, Player::Guest]);
    play_one_box(&mut window, [dad, mia]);
    assert_eq!(window.session.tally(window.session.matchup()).wins, [1, 2, 0, 0]);
    let library = window.memory().library();
    assert_eq!(head_to_head(library.log(MIA), library.log(DAD)), Score { won: 2, tied: 0, lost: 1 });
    assert_eq!(win_count(library.log(MIA)), 2);
    assert_eq!(head_to_head(library.log(DAD), library.log(MIA)), Score { won: 1, tied: 0, lost: 2 });
}

#[test]
fn a_person_who_takes_the_computers_seat_gets_none_of_its_wins() {
    let (mut window, [mia, dad]) = (family(1), [MIA, DAD].map(Player::Person));
    play_one_box(&mut window, [mia, Player::Computer]);
    let tally =
        |second: Player| window.session.tally(choices(&window, "1x1", [mia, second]).matchup()).wins[1];
    assert_eq!([Player::Computer, dad, Player::Guest].map(tally), [1, 0, 0]);
}

#[test]
fn a_guest_plays_without_being_kept_or_rated() {
    let mut window = family(1);
    window.send(Event::Start(choices(&window, "4x4", [Player::Guest, Player::Computer]).matchup()));
    assert!(!window.session.round().is_rated());
    window.finish();
    assert_eq!((window.memory().library().result_count(), window.session.people().len()), (0, 2));
}

#[test]
fn a_switch_puts_anothers_game_away_and_to_take_it_up_switches_back() {
    let mut window = family(1);
    window.draw_all("b1 d1");
    let hers = window.session.round().id();
    window.send(Event::Switch(DAD));
    assert!(window.session.game().moves().is_empty() && window.session.replaced().is_none());
    assert!(window.session.is_newcomer() && window.session.own_games().next().is_none());
    window.send(Event::Resume(hers));
    assert_eq!((window.session.person(), window.session.game().moves().len()), (MIA, 2));
}

#[test]
fn a_newcomers_answer_sets_the_opponent_and_the_rating_and_a_later_one_nothing() {
    let mut window = Window::fresh(1);
    assert!(window.session.is_newcomer() && window.session.matchup().level == Level::Easy);
    [Skill::Good, Skill::New].into_iter().for_each(|skill| window.send(Event::Introduce(skill)));
    window.reload(2);
    let ladder = window.session.ladder();
    assert_eq!((window.session.matchup().level, ladder.suggestion()), (Level::Hard, Level::Hard));
    assert_eq!((ladder.rating().points(), window.session.is_newcomer()), (Level::Hard.rating(), false));
}

#[test]
fn no_two_seats_have_one_colour_and_a_choice_comes_before_a_seats_own() {
    use Colour::{Amber, Blue, Green, Pink, Violet};
    assert_eq!(Colour::for_seats([None; 4]), [Blue, Amber, Green, Pink]);
    assert_eq!(Colour::for_seats([None, Some(Blue), None, None]), [Amber, Blue, Green, Pink]);
    assert_eq!(Colour::for_seats([Some(Violet); 4]), [Violet, Amber, Green, Pink]);
}

#[test]
fn boxes_carry_initials_unless_one_is_missing_or_two_are_the_same() {
    let marks = |names: [&str; 2]| initials(&names.map(Name::clipped))[..2].join(" ");
    let names = [[" mia", "Dad"], ["Mia", "mum"], ["Mia", ""], ["👨‍👩‍👧 Us", "ßen"]];
    assert_eq!(names.map(marks), ["M D", "A B", "A B", "👨‍👩‍👧 ß"]);
}

#[test]
fn an_answer_that_was_given_later_on_another_device_does_not_move_a_rating() {
    let mut old = Window::playing("?level=easy", 1);
    old.draw_all("b1");
    old.send(Event::Resign);
    let mut new = Window::fresh(2);
    new.now += 1000;
    new.send(Event::Introduce(Skill::Good));
    old.exchange(&mut new);
    assert_eq!([old, new].map(|window| window.session.ladder().rating().points()), [200; 2]);
}

#[test]
fn a_person_who_was_removed_on_another_device_stays_on_this_one() {
    let [mut home, mut away] = [1, 2].map(family);
    away.send(Event::Describe(DAD, Profile::REMOVED.to(true)));
    home.import(&away.export()).unwrap();
    assert_eq!([home, away].map(|window| window.session.people().len()), [2, 1]);
}

#[test]
fn neither_practice_nor_a_deletion_and_a_restart_hands_the_window_to_somebody_else() {
    let (mut window, [mia, dad]) = (family(1), [MIA, DAD].map(Player::Person));
    window.draw_all("b1 d1");
    window.send(Event::Switch(DAD));
    play_one_box(&mut window, [mia, dad]);
    let shared = window.session.round().id();
    let like = window.session.matchup().seated(Seat::A, Some(Level::Easy));
    window.send(Event::Practise(Box::new("2x2 b1 a2".parse().unwrap()), like));
    assert_eq!((window.session.person(), window.session.round().challenger()), (DAD, Some(DAD)));
    [window.session.round().id(), shared].into_iter().for_each(|id| window.send(Event::Delete(id)));
    assert_eq!(Window::open(&window.memory(), None, 2).session.person(), DAD);
}
