use super::fields::{is_goal, is_goal_heading, words};
use super::lines::Feed;
use super::link::Link;
use super::table::{Header, cells};
use super::value::{self, Content, Value};
use super::*;

/// The value in a plain form: JSON without quotes.
fn shown(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(",");
    match &value.content {
        Content::Text(text) | Content::Word(text) => text.clone(),
        Content::List(items) => format!("[{}]", joined(items.iter().map(shown).collect())),
        Content::Map(entries) => {
            let entry = |(key, value): &(String, Value)| format!("{key}:{}", shown(value));
            format!("{{{}}}", joined(entries.iter().map(entry).collect()))
        }
    }
}

#[test]
fn every_language_gives_the_same_value() {
    for text in [
        "[[1,2],[3,4]]",
        "grid = [[1, 2],  # first\n        [3, 4]]",
        "const grid: number[][] = [\n  ['1', \"2\"],\n  [3, /* last */ 4],\n];",
        "int grid[2][2] = {{1, 2}, {3, 4}};",
        "int[][] grid = new int[][] {{1, 2}, {3, 4}};",
        "a = np.array([[1, 2], [3, 4]], dtype=int)",
        "[[1 2]\n [3 4]]",
        "((1, 2), (3, 4))",
        "let grid = vec![vec![1, 2], vec![3, 4]];",
    ] {
        assert_eq!(
            value::parse(text).as_ref().map(shown).as_deref(),
            Some("[[1,2],[3,4]]"),
            "{text}"
        );
    }
    let escapes = r#"{"a": "\u0052\u2019 \ud83d\udfe5\"", b: ['U'', None]}"#;
    assert_eq!(shown(&value::parse(escapes).unwrap()), "{a:R’ 🟥\",b:[U',None]}");
}

#[test]
fn other_notations_with_brackets_are_not_values() {
    for text in ["[R, U]", "[[R, U]: F]", "(17.42) R U", "[Puzzle]", &"[".repeat(1000)] {
        assert!(value::peek(&mut Lines::new(text)).is_none(), "{text}");
    }
}

#[test]
fn a_damaged_value_names_its_line_and_keeps_to_its_own() {
    for (text, line, length) in [
        ("{\"a\": 1\n{\"a\": 2}", 1, 1),
        ("{\"a\": [\n{\"a\": 2}", 1, 1),
        ("{\n  \"a\": \"R,\n  \"b\": 2\n}\nnext", 2, 4),
        ("[1, 2\nnext", 1, 1),
        ("[[1, 2],\n [3, 4]", 2, 2),
    ] {
        let parsed = value::peek(&mut Lines::new(text)).unwrap();
        assert_eq!((parsed.value.unwrap_err().line, parsed.length), (line, length), "{text}");
    }
    let deep = format!("[1, {}", "[".repeat(100_000));
    assert!(value::peek(&mut Lines::new(deep.as_str())).unwrap().value.unwrap_err().is_too_large);
}

#[test]
fn a_quoted_cell_spans_lines_but_a_stray_quote_does_not() {
    assert_eq!(cells(" a ,\"b, \"\"c\"\"\",", ','), ["a", "b, \"c\"", ""]);
    let header = Header::of("id,text,time").unwrap();
    for (rows, length) in [
        ("1,\"two\nlines\",3\n2,b,3", 2),
        ("1,\"stray,3\n2,\"b\",3", 1),
        ("1,\"stray,3\n2,b,3\n3,c\",3", 1),
        ("1,\"stray", 1),
    ] {
        assert_eq!(header.row_length(&mut Lines::new(rows)), length, "{rows}");
    }
    assert_eq!(header.delimiter_of("\"1\";\"a,b\";\"3\""), ';');
}

#[test]
fn every_encoding_and_line_end_gives_the_same_lines() {
    let text = "R’\r\nU\u{2028}F\r";
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{text}").encode_utf16().flat_map(order).collect()
    };
    for bytes in [
        text.as_bytes().to_vec(),
        utf16(u16::to_le_bytes, "\u{FEFF}"),
        utf16(u16::to_be_bytes, ""),
        b"R\x92\nU\nF".to_vec(),
    ] {
        let text = decode(&bytes).unwrap();
        let mut feed = text.as_str();
        let lines: Vec<String> = std::iter::from_fn(|| feed.next_line()).flatten().collect();
        assert_eq!(lines, ["R’", "U", "F"]);
    }
    assert_eq!(decode(b"PK\x03\x04\0\0"), Err(Unreadable::Binary));
    assert_eq!(decode(&[0, 1, 2, 0, 0, 3]), Err(Unreadable::Binary));
}

#[test]
fn names_are_known_by_their_words() {
    assert_eq!(words("extraScrambles_2 (raw)"), ["extra", "scrambles", "raw"]);
    assert!(["solution_state", "Solución", "goalState", "Solve"].into_iter().all(is_goal));
    assert!(!["unsolved", "Solve 3", "Final", "initial_state"].into_iter().any(is_goal));
    assert!(is_goal_heading("// Solution:") && !is_goal_heading("Puzzles and solutions"));
}

#[test]
fn a_link_has_fields_in_its_query_and_its_fragment() {
    let link = Link::of("<HTTPS://Alpha.Example.org/a/b?x=1+2&amp;y=%27#/page?z=3>");
    assert!(link.has_scheme && link.is_on("example.org") && !link.is_on("ample.org"));
    let fields: Vec<String> =
        link.fields().into_iter().map(|(name, value)| name + &value).collect();
    assert_eq!(fields, ["x1 2", "y'", "z3"]);
}
