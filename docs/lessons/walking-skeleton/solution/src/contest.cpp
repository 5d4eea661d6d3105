#include "contest.hpp"

void Contest::judge(const std::vector<Entry>& entries) {
    const Entry* leader = nullptr;
    int best_score = 0;
    for (const Entry& entry : entries) {
        if (entry.cells.size() > most_cells) {
            announcer_.too_big(entry.name);
            continue;
        }
        const int score = scorer_.score(entry.cells);
        announcer_.scored(entry.name, score);
        if (score > best_score) {
            best_score = score;
            leader = &entry;
        }
    }
    if (leader != nullptr) {
        announcer_.won(leader->name);
    } else {
        announcer_.nobody_won();
    }
}
