#include "engines/packed/thread_pool.hpp"

#include <algorithm>

#include "system/parallel.hpp"

namespace life {

ThreadPool::ThreadPool(unsigned threads)
    : ranges_(std::min<std::size_t>(threads > 0 ? threads : core_count(), most_threads)) {}

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock(mutex_);
        is_stopping_ = true;
    }
    has_work_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

void ThreadPool::parallel_for(std::size_t pieces, bool use_workers,
                              const std::function<void(std::size_t)>& job) {
    if (ranges_.size() <= 1 || !use_workers) {
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            job(piece);
        }
        return;
    }
    while (workers_.size() + 1 < std::min(ranges_.size(), pieces)) {
        workers_.emplace_back([this, thread = workers_.size() + 1] { run_worker(thread); });
    }
    job_ = &job;
    {
        const std::scoped_lock lock(mutex_);
        unfinished_ = pieces;
        const std::size_t threads = workers_.size() + 1;
        for (std::size_t thread = 0; thread < threads; ++thread) {
            ranges_[thread].end = pieces * (thread + 1) / threads;
            ranges_[thread].untaken = ranges_[thread].end - pieces * thread / threads;
        }
    }
    has_work_.notify_all();
    while (unfinished_ > 0) {
        if (!run_one_piece(0)) {
            std::this_thread::yield();
        }
    }
}

bool ThreadPool::run_one_piece(std::size_t thread) {
    for (std::size_t offset = 0; offset < ranges_.size(); ++offset) {
        PieceRange& range = ranges_[(thread + offset) % ranges_.size()];
        for (std::size_t left = range.untaken; left > 0;) {
            if (range.untaken.compare_exchange_weak(left, left - 1)) {
                (*job_)(range.end - left);
                --unfinished_;
                return true;
            }
        }
    }
    return false;
}

void ThreadPool::run_worker(std::size_t thread) {
    for (int idle_polls = 0; !is_stopping_;) {
        if (run_one_piece(thread)) {
            idle_polls = 0;
        } else if (++idle_polls < 2000) {
            std::this_thread::yield();
        } else {
            std::unique_lock lock(mutex_);
            has_work_.wait(lock, [this] { return unfinished_ > 0 || is_stopping_; });
            idle_polls = 0;
        }
    }
}

}  // namespace life
