#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace life {

/// Threads that share out the pieces of one generation. A generation may take only microseconds, so a
/// worker keeps looking for work for a moment before it sleeps.
class ThreadPool {
public:
    /// The caller counts as one of the threads. 0 means one for each core.
    explicit ThreadPool(unsigned threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls the job, which must not throw, once for each piece, and returns when all are done.
    void parallel_for(std::size_t pieces, bool use_workers, const std::function<void(std::size_t)>& job);

private:
    static constexpr std::size_t most_threads = 64;

    /// The pieces that one thread does first. It has the same ones each time, so they are still in its cache.
    struct alignas(64) PieceRange {
        std::size_t end = 0;
        std::atomic<std::size_t> untaken = 0;
    };

    bool run_one_piece(std::size_t thread);
    void run_worker(std::size_t thread);

    const std::function<void(std::size_t)>* job_ = nullptr;
    std::vector<PieceRange> ranges_;
    std::atomic<std::size_t> unfinished_ = 0;
    std::atomic<bool> is_stopping_ = false;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::vector<std::thread> workers_;
};

}  // namespace life
