//! Headless Chromium, driven through the DevTools protocol on a pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-pipe";

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
    _profile: TempDir,
}

impl Browser {
    pub fn start() -> Browser {
        let profile = TempDir::new().unwrap();
        // Chromium reads commands from descriptor 3 and replies on 4.
        let mut process = Command::new("sh")
            .args([
                "-c",
                "exec \"${CHROMIUM:-chromium}\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null 2>&1",
                "sh",
            ])
            .args(FLAGS.split(' '))
            .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Browser { process, replies, session: None, calls: 0, _profile: profile };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call(
            "Target.attachToTarget",
            json!({"targetId": target["targetId"], "flatten": true}),
        );
        browser.session = Some(attached["sessionId"].clone());
        browser
    }

    pub fn open(&mut self, page: &Path) {
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        self.wait_for(page);
    }

    pub fn wait_for(&mut self, page: &Path) {
        let is_loaded = format!(
            "document.readyState == 'complete' && decodeURI(location.pathname) == {}",
            json!(page)
        );
        for _ in 0..1200 {
            if self.send("Runtime.evaluate", json!({"expression": is_loaded}))["result"]["result"]["value"]
                == true
            {
                return;
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        panic!("{} did not load", page.display());
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let reply =
            self.call("Runtime.evaluate", json!({"expression": script, "returnByValue": true}));
        assert!(reply["exceptionDetails"].is_null(), "{script}: {reply}");
        reply["result"]["value"].clone()
    }

    /// The text of each match that is in view.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let script = format!(
            "[...document.querySelectorAll({})].filter(e => e.checkVisibility()).map(e => e.textContent.trim())",
            json!(selector)
        );
        serde_json::from_value(self.evaluate(&script)).unwrap()
    }

    /// Presses Tab until the focus is on a match, as someone without a mouse must.
    pub fn tab_to(&mut self, selector: &str) {
        for _ in 0..200 {
            if self.evaluate(&format!("document.activeElement.matches({})", json!(selector)))
                == true
            {
                return;
            }
            self.press("Tab", 9, "");
        }
        panic!("the keyboard cannot reach {selector}");
    }

    pub fn press_enter(&mut self) {
        self.press("Enter", 13, "\r");
    }

    pub fn type_text(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text}));
    }

    fn press(&mut self, key: &str, code: u8, text: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": key, "windowsVirtualKeyCode": code, "text": text}),
            );
        }
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        let reply = self.send(method, parameters);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].clone()
    }

    fn send(&mut self, method: &str, parameters: Value) -> Value {
        const GONE: &str = "Chromium did not answer: install it, or set CHROMIUM to its path";
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": parameters});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        self.process
            .stdin
            .as_mut()
            .unwrap()
            .write_all(format!("{message}\0").as_bytes())
            .expect(GONE);
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).expect(GONE);
            bytes.pop().expect(GONE);
            let reply: Value = serde_json::from_slice(&bytes).unwrap();
            if reply["id"] == self.calls {
                return reply;
            }
        }
    }
}

impl Drop for Browser {
    /// Waiting closes the pipe, at which Chromium exits.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
