const seconds = 0.8;

/** A browser allows no sound until the student has used the page. */
export function ringBell(): void {
    if (!navigator.userActivation?.hasBeenActive) {
        return;
    }
    const audio = new AudioContext();
    const volume = new GainNode(audio, { gain: 0.2 });
    volume.gain.exponentialRampToValueAtTime(0.001, seconds);
    const tone = new OscillatorNode(audio, { frequency: 880 });
    tone.connect(volume).connect(audio.destination);
    tone.onended = () => void audio.close();
    tone.start();
    tone.stop(seconds);
}
