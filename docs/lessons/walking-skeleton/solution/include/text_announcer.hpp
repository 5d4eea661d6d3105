#pragma once

#include <ostream>
#include <string>

#include "contest.hpp"

/// Writes one line for each announcement.
class TextAnnouncer : public Announcer {
public:
    /// The stream must outlive the announcer.
    explicit TextAnnouncer(std::ostream& output) : output_(output) {}

    void scored(const std::string& name, int score) override {
        output_ << name << " scores " << score << ".\n";
    }
    void too_big(const std::string& name) override { output_ << name << " is too big.\n"; }
    void won(const std::string& name) override { output_ << "The winner is " << name << ".\n"; }
    void nobody_won() override { output_ << "Nobody wins.\n"; }

private:
    std::ostream& output_;
};
