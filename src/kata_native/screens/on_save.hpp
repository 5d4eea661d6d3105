#pragma once

#include <functional>
#include <future>
#include <optional>

#include "judge/sources/sources.hpp"

namespace life::kata {

/// While it is set, whatever the judge is running stops and throws Cancelled.
using SetCancelled = std::function<void(bool)>;

/// Works on a student's files in the background, and starts afresh whenever they change.
template <class Result>
class OnSave {
public:
    OnSave(std::function<Sources()> read, std::function<Result(const Sources&)> work,
           SetCancelled set_cancelled)
        : read_(std::move(read)), work_(std::move(work)), set_cancelled_(std::move(set_cancelled)) {}
    OnSave(const OnSave&) = delete;
    OnSave& operator=(const OnSave&) = delete;
    ~OnSave() { stop(); }

    /// Returns whether it found a save, and so has started work.
    bool poll() {
        Sources files;
        try {
            files = read_();
        } catch (const std::runtime_error&) {
            if (files_) {
                return false;  // An editor is in the middle of a save.
            }
            throw;
        }
        if (files == files_) {
            return false;
        }
        stop();
        files_ = files;
        result_ = std::async(std::launch::async, work_, files);
        return true;
    }

    /// Stops, so that the next poll() starts work whatever the files are.
    void start_over() {
        stop();
        files_.reset();
    }

    /// Those of the last save that poll() found.
    const Sources& files() const { return files_.value(); }
    bool is_working() const { return result_.valid(); }

    /// The result, once, if it is ready or if asked to wait for it.
    std::optional<Result> take(bool waits = false) {
        const bool is_ready =
            is_working() && (waits || result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
        return is_ready ? std::optional(result_.get()) : std::nullopt;
    }

private:
    void stop() {
        set_cancelled_(true);
        result_ = {};
        set_cancelled_(false);
    }

    std::function<Sources()> read_;
    std::function<Result(const Sources&)> work_;
    SetCancelled set_cancelled_;
    std::optional<Sources> files_;
    std::future<Result> result_;
};

}  // namespace life::kata
