//! `grader review --web`, and plain HTTP requests to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::course::{Course, GRADER};

pub struct Server {
    process: Child,
    /// Such as `127.0.0.1:4000`.
    pub host: String,
    pub token: String,
}

impl Server {
    pub fn start(course: &Course) -> Server {
        let mut command = course.command(GRADER, "review out --web");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let parts: Vec<String> = line.trim().split('/').map(str::to_owned).collect();
        assert_eq!(parts.len(), 5, "the first line is not an address: {line:?}");
        Server { process, host: parts[2].clone(), token: parts[3].clone() }
    }

    /// `head` is the request's first line, less its version, and then its headers.
    pub fn send(&self, head: &[&str], body: &str) -> (u16, String) {
        let headers: String = head[1..].iter().map(|header| format!("{header}\r\n")).collect();
        let (first, length) = (head[0], body.len());
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let request = format!("{first} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n");
        stream.write_all(format!("{request}Connection: close\r\n\r\n{body}").as_bytes()).unwrap();
        let mut reply = Vec::new();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply);
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    pub fn get(&self, path: &str) -> (u16, String) {
        self.send(&[&format!("GET /{}/{path}", self.token), &format!("Host: {}", self.host)], "")
    }

    pub fn page(&self, path: &str) -> String {
        let (status, text) = self.get(path);
        assert_eq!(status, 200, "{path}: {text}");
        text
    }

    /// The reply, or the reason for the refusal.
    pub fn post(&self, path: &str, body: Value) -> Result<Value, String> {
        let (first, host) =
            (format!("POST /{}/{path}", self.token), format!("Host: {}", self.host));
        match self.send(&[&first, &host, "Content-Type: application/json"], &body.to_string()) {
            (200, reply) => Ok(serde_json::from_str(&reply).unwrap()),
            (_, reason) => Err(reason),
        }
    }

    /// Saves a change to the rulings, and waits until it is published.
    pub fn decide(&self, change: Value) -> Value {
        let made = self.post("rulings", change).unwrap();
        self.page("grades.csv");
        made
    }

    /// Ends it as Ctrl-C does, where dropping it is a kill.
    pub fn stop(mut self) {
        kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
        self.process.wait().unwrap();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
