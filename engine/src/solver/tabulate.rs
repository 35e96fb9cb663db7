/// A constant array of `count` values, from a formula for each place. It is `std::array::from_fn` for constants.
macro_rules! tabulate {
    ($count:expr, $blank:expr, |$at:ident| $value:expr) => {{
        let mut all = [$blank; $count];
        let mut $at = 0;
        while $at < $count {
            all[$at] = $value;
            $at += 1;
        }
        all
    }};
}
