//! Paths as URIs. Debug info may come from any system, so none of this depends on the one that runs it.

use std::path::Path;

use irkit_model::SourceLocation;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

/// All but the characters that RFC 3986 calls unreserved.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// The URI of a file of this system.
pub fn of_path(path: &Path) -> String {
    if path.as_os_str() == "-" {
        "stdin".into()
    } else if cfg!(windows) {
        encode(path.to_string_lossy().replace('\\', "/").as_bytes())
    } else {
        encode(path.as_os_str().as_encoded_bytes())
    }
}

/// The URI of a file that debug info names.
pub fn of_source(source: &SourceLocation) -> String {
    let file = source.file.replace('\\', "/");
    match &source.directory {
        Some(directory) if split_root(file.as_bytes()).0.is_empty() => {
            encode(format!("{}/{file}", directory.replace('\\', "/").trim_end_matches('/')).as_bytes())
        }
        _ => encode(file.as_bytes()),
    }
}

/// The start of a path's URI, which is empty if the path is relative, and the rest of the path.
fn split_root(path: &[u8]) -> (String, &[u8]) {
    // Windows has a prefix that lifts its limit on the length of a path.
    let (server, path) = match path.strip_prefix(b"//?/") {
        Some(path) => (path.strip_prefix(b"UNC/"), path),
        None => (path.strip_prefix(b"//"), path),
    };
    match (server, path) {
        (Some(path), _) => {
            let (host, rest) = path.split_at(path.iter().position(|&byte| byte == b'/').unwrap_or(path.len()));
            (format!("file://{}/", percent_encode(host, ESCAPED)), rest)
        }
        (_, [drive, b':', b'/', rest @ ..]) if drive.is_ascii_alphabetic() => {
            (format!("file:///{}:/", char::from(*drive)), rest)
        }
        (_, [b'/', rest @ ..]) => ("file:///".into(), rest),
        _ => (String::new(), path),
    }
}

/// SARIF forbids `..` in an absolute URI, and review tools match paths as they are written.
fn encode(path: &[u8]) -> String {
    let (root, rest) = split_root(path);
    let mut segments = Vec::<String>::new();
    for segment in rest.split(|&byte| byte == b'/') {
        match segment {
            b"" | b"." => {}
            b".." if !root.is_empty() || segments.last().is_some_and(|last| last != "..") => _ = segments.pop(),
            _ => segments.push(percent_encode(segment, ESCAPED).to_string()),
        }
    }
    root + &segments.join("/")
}

#[test]
fn paths_of_every_system_become_uris() {
    let uri = |directory: &str, file: &str| {
        let directory = (!directory.is_empty()).then(|| directory.into());
        of_source(&SourceLocation { file: file.into(), directory, line: 1, column: None, text: None })
    };
    assert_eq!(uri("", r"C:\src\a b.c"), "file:///C:/src/a%20b.c");
    assert_eq!(uri(r"d:\build\", r"..\a.c"), "file:///d:/a.c");
    assert_eq!(uri("/repo/build", r"C:\a.c"), "file:///C:/a.c");
    assert_eq!(uri("/repo/build", "../src/a.c"), "file:///repo/src/a.c");
    assert_eq!(uri("/repo", "/usr/../../a.h"), "file:///a.h");
    assert_eq!(uri("/", "a.c"), "file:///a.c");
    assert_eq!(uri("", r"\\server\share\a.c"), "file://server/share/a.c");
    assert_eq!(uri("", r"\\?\C:\a.c"), "file:///C:/a.c");
    assert_eq!(uri("", r"\\?\UNC\server\a.c"), "file://server/a.c");
    assert_eq!(uri(".", "./a/../../größe#1:2.c"), "../gr%C3%B6%C3%9Fe%231%3A2.c");
}
