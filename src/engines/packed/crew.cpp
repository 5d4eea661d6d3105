#include "engines/packed/crew.hpp"

#include <algorithm>

#include "system/parallel.hpp"

namespace life {

Crew::Crew(unsigned threads)
    : shares_(std::min<std::size_t>(threads > 0 ? threads : core_count(), most_threads)) {}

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
    if (shares_.size() <= 1 || !is_worth_sharing) {
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            job(piece);
        }
        return;
    }
    while (helpers_.size() + 1 < std::min(shares_.size(), pieces)) {
        helpers_.emplace_back([this, thread = helpers_.size() + 1] { help(thread); });
    }
    job_ = &job;
    {
        const std::scoped_lock lock(mutex_);
        unfinished_ = pieces;
        const std::size_t threads = helpers_.size() + 1;
        for (std::size_t thread = 0; thread < threads; ++thread) {
            shares_[thread].end = pieces * (thread + 1) / threads;
            shares_[thread].untaken = shares_[thread].end - pieces * thread / threads;
        }
    }
    has_work_.notify_all();
    while (unfinished_ > 0) {
        if (!do_a_piece(0)) {
            std::this_thread::yield();
        }
    }
}

bool Crew::do_a_piece(std::size_t thread) {
    for (std::size_t offset = 0; offset < shares_.size(); ++offset) {
        Share& share = shares_[(thread + offset) % shares_.size()];
        for (std::size_t left = share.untaken; left > 0;) {
            if (share.untaken.compare_exchange_weak(left, left - 1)) {
                (*job_)(share.end - left);
                --unfinished_;
                return true;
            }
        }
    }
    return false;
}

void Crew::help(std::size_t thread) {
    for (int idle_looks = 0; !is_dismissed_;) {
        if (do_a_piece(thread)) {
            idle_looks = 0;
        } else if (++idle_looks < 2000) {
            std::this_thread::yield();
        } else {
            std::unique_lock lock(mutex_);
            has_work_.wait(lock, [this] { return unfinished_ > 0 || is_dismissed_; });
            idle_looks = 0;
        }
    }
}

}  // namespace life
