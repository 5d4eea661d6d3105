#include "kata_files/saves.hpp"

#include <fstream>

#include "system/files.hpp"
#include "text/json.hpp"

namespace life::kata {

constexpr int save_version = 1;

void Saves::keep(const Sources& files) const {
    for (const Sources& part : {under(files, "test/"), code_in(files)}) {
        write_scratch_file(folder_ / (fingerprint(part) + ".json"),
                           json_line({{"version", save_version}, {"files", part}}));
    }
}

std::optional<Sources> Saves::find(const WorkFingerprint& work) const {
    Sources files;
    try {
        for (const std::string& name : {work.tests, work.code}) {
            const Json save =
                Json::parse(std::ifstream(folder_ / std::filesystem::path(name + ".json").filename()));
            if (save.at("version") != save_version) {
                return std::nullopt;
            }
            files.merge(save.at("files").get<Sources>());
        }
    } catch (const Json::exception&) {
        return std::nullopt;
    }
    return files;
}

}  // namespace life::kata
