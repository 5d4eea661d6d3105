#pragma once

#include "terminal/dialogs.hpp"

namespace life::terminal {

/// The full-screen game: it turns events into commands, and keeps the screen up to date.
class Controller {
public:
    /// It borrows its collaborators. The seed is for random fills.
    Controller(Playback& playback, Console& console, PatternFiles& files, const Clock& clock,
               std::uint64_t seed);

    /// Returns when the player quits or the program is told to end.
    void play();

private:
    std::vector<Line> screen(const std::string& notice);
    std::optional<std::chrono::milliseconds> draw_if_due();
    void handle(const Event& event);

    // Each takes the keys of one kind, and passes over the rest.
    void on_time_key(int key);
    void on_view_key(int key);
    void on_drawing_key(int key);
    void on_dialog_key(int key);
    void on_mouse(const Event& event);

    void move(int right, int down);
    void put_down(Position cell);
    void fit();

    Playback& playback_;
    Console& console_;
    const Clock& clock_;
    Editor editor_;
    Dialogs dialogs_;
    View view_;
    /// The cell that the mouse last painted, and what it made it.
    std::optional<Cell> stroke_;
    std::chrono::milliseconds next_frame_{0};
    bool is_stale_ = true;
    bool is_over_ = false;
};

}  // namespace life::terminal
