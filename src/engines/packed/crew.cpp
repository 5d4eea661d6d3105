#include "engines/packed/crew.hpp"

#include <algorithm>

namespace life {

Crew::Crew(unsigned threads) : threads_(threads > 0 ? threads : std::thread::hardware_concurrency()) {}

Crew::~Crew() {
    {
        const std::scoped_lock lock(mutex_);
        is_dismissed_ = true;
    }
    has_work_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void Crew::share(std::size_t pieces, bool is_worth_sharing, const std::function<void(std::size_t)>& job) {
    if (threads_ <= 1 || !is_worth_sharing) {
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            job(piece);
        }
        return;
    }
    while (helpers_.size() + 1 < std::min<std::size_t>({threads_, pieces, 64})) {
        helpers_.emplace_back([this] { help(); });
    }
    job_ = &job;
    pieces_ = pieces;
    unfinished_ = pieces;
    {
        const std::scoped_lock lock(mutex_);
        untaken_ = pieces;
    }
    has_work_.notify_all();
    while (unfinished_ > 0) {
        if (!do_a_piece()) {
            std::this_thread::yield();
        }
    }
}

bool Crew::do_a_piece() {
    std::size_t left = untaken_;
    while (left > 0 && !untaken_.compare_exchange_weak(left, left - 1)) {
    }
    if (left > 0) {
        (*job_)(pieces_ - left);
        --unfinished_;
    }
    return left > 0;
}

void Crew::help() {
    for (int idle_looks = 0; !is_dismissed_;) {
        if (do_a_piece()) {
            idle_looks = 0;
        } else if (++idle_looks < 500) {
            std::this_thread::yield();
        } else {
            std::unique_lock lock(mutex_);
            has_work_.wait(lock, [this] { return untaken_ > 0 || is_dismissed_; });
        }
    }
}

}  // namespace life
