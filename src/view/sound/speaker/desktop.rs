//! Plays on the system's default device, and follows that when it changes or goes.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use bevy::log::info;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, BufferSize, StreamError};
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use super::Speaker;
use crate::view::sound::SAMPLE_RATE;

/// Samples mixed at a time: 3 ms.
const BLOCK: usize = 128;
/// The samples in each of the device's buffers at first, and at most. They are doubled when it keeps running dry.
const BUFFER: (u32, u32) = (256, 2048);
/// Running dry this many times within this long is too often.
const TOO_OFTEN: (usize, Duration) = (4, Duration::from_secs(2));
/// How often the system is asked for its default device. With none, it is asked less and less often, up to the second.
const ASKING: (Duration, Duration) = (Duration::from_millis(500), Duration::from_secs(4));

pub(super) fn switch_on(speaker: Speaker) {
    std::thread::spawn(move || {
        let (mut buffer, mut wait) = (BUFFER.0, ASKING.0);
        loop {
            if play_until_a_change(&speaker, &mut buffer).is_some() {
                wait = ASKING.0;
            } else {
                std::thread::sleep(wait);
                wait = ASKING.1.min(2 * wait);
            }
        }
    });
}

/// Returns when another stream is needed. Gives nothing if this one could not be opened, or has failed.
fn play_until_a_change(speaker: &Speaker, buffer: &mut u32) -> Option<()> {
    let host = cpal::default_host();
    let (device, (sender, errors)) = (host.default_output_device()?, mpsc::sync_channel(16));
    let id = device.id().ok();
    let builder = DeviceSinkBuilder::from_device(device).ok()?.with_buffer_size(BufferSize::Fixed(*buffer));
    let mut sink = builder.with_error_callback(move |error| _ = sender.try_send(error)).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(Stream { speaker: speaker.clone(), block: [0.0; BLOCK], next: 0 });
    info!("sound: buffers of {buffer} samples");
    let mut ran_dry: Vec<Instant> = Vec::new();
    loop {
        match errors.recv_timeout(ASKING.0) {
            Ok(StreamError::BufferUnderrun) => {
                ran_dry.retain(|at| at.elapsed() < TOO_OFTEN.1);
                ran_dry.push(Instant::now());
                if ran_dry.len() >= TOO_OFTEN.0 && *buffer < BUFFER.1 {
                    *buffer *= 2;
                    return Some(());
                }
            }
            Err(mpsc::RecvTimeoutError::Timeout) if host.default_output_device()?.id().ok() != id => return Some(()),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Ok(_) | Err(mpsc::RecvTimeoutError::Disconnected) => return None,
        }
    }
}

struct Stream {
    speaker: Speaker,
    block: [f32; BLOCK],
    next: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.speaker.mixer().fill(&mut self.block);
        }
        let sample = self.block[self.next];
        self.next = (self.next + 1) % BLOCK;
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
