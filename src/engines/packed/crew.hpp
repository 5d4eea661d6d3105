#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace life {

/// Threads that share out the pieces of one generation. A generation may take only microseconds, so a
/// helper keeps looking for work for a moment before it sleeps.
class Crew {
public:
    /// The caller counts as one of the threads. 0 means one for each core.
    explicit Crew(unsigned threads);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// Calls the job, which must not throw, once for each piece, and returns when all are done.
    void share(std::size_t pieces, bool is_worth_sharing, const std::function<void(std::size_t)>& job);

private:
    static constexpr std::size_t most_threads = 64;

    /// The pieces that one thread does first. It has the same ones each time, so they are still in its cache.
    struct alignas(64) Share {
        std::size_t end = 0;
        std::atomic<std::size_t> untaken = 0;
    };

    bool do_a_piece(std::size_t thread);
    void help(std::size_t thread);

    const std::function<void(std::size_t)>* job_ = nullptr;
    std::vector<Share> shares_;
    std::atomic<std::size_t> unfinished_ = 0;
    std::atomic<bool> is_dismissed_ = false;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::vector<std::thread> helpers_;
};

}  // namespace life
