#include "kata_files/history_file.hpp"

#include "judge/progress/history_json.hpp"
#include "judge/progress/migration.hpp"
#include "kata_files/folders.hpp"
#include "life/error.hpp"
#include "system/files.hpp"

namespace life::kata {
namespace {

const std::string log_name = "log.jsonl";
const std::string state_name = "state.json";

}  // namespace

std::string HistoryFile::text_of(const std::string& name) const {
    return exists(folder_ / name) ? read_file(folder_ / name) : "";
}

const History& HistoryFile::read() const {
    const std::string text = text_of(log_name);
    if (!text.starts_with(parsed_text_) || (!parsed_text_.ends_with('\n') && text != parsed_text_)) {
        parsed_text_.clear();
        parsed_ = {};
    }
    add_events_from_json(text.substr(parsed_text_.size()), parsed_);
    parsed_text_ = text;
    return parsed_;
}

void HistoryFile::append(const std::vector<HistoryEvent>& events) const {
    const std::string log = text_of(log_name);
    std::string lines =
        log.empty() || log.ends_with('\n') ? "" : "\n";  // A kill has cut the last line short.
    for (const HistoryEvent& event : events) {
        lines += event_to_json(event);
    }
    if (!events.empty()) {
        append_to_file(folder_ / log_name, lines);
    }
}

std::string HistoryFile::upgrade(const std::function<Sources(const std::string&)>& files_of) const {
    const std::string state = text_of(state_name);
    const std::string log = text_of(log_name);
    Migration migration;
    try {
        migration = exists(folder_ / state_name) ? migrate_state(state, read(), files_of) : Migration{};
    } catch (const Error& error) {
        throw Error((folder_ / state_name).string() + ": " + error.what());
    }
    std::string notice;
    if (has_conflict_markers(state + "\n" + log)) {
        write_file(folder_ / log_name, without_conflict_markers(log));
        notice = "git left a conflict in " + folder_.string() +
                 ". The progress of both sides is now merged: finish with 'git add' and 'git commit'.\n";
    }
    if (!migration.is_whole) {
        write_file(folder_ / (state_name + ".damaged"), state);
        notice += (folder_ / state_name).string() +
                  " was damaged, so your progress is taken from the log. A copy is kept beside it.\n";
    }
    append(migration.events);
    if (plain_text(state) != current_state()) {
        write_file(folder_ / state_name, current_state());
    }
    // Each clone writes this for itself. If it were tracked, it could itself stand in the way of a merge.
    update_sources(folder_, {{".gitattributes", "/" + log_name + " merge=union\n"}});
    return notice;
}

}  // namespace life::kata
