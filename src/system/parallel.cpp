#include "system/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace life {

unsigned core_count() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void run_in_parallel(const std::vector<Job>& jobs, unsigned at_once) {
    std::vector<std::packaged_task<void()>> tasks(jobs.begin(), jobs.end());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < tasks.size(); index = next++) {
            tasks[index]();
        }
    };
    {
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < std::min<std::size_t>(at_once, jobs.size())) {
            helpers.push_back(std::async(std::launch::async, work));
        }
        work();
    }
    for (auto& task : tasks) {
        task.get_future().get();
    }
}

}  // namespace life
