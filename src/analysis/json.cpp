#include "analysis/json.hpp"

#include "text/json.hpp"

namespace life {
namespace {

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json position_json(Position at) {
    return {at.x, at.y};
}

template <class Item, class Convert>
Json list_of(const std::vector<Item>& items, Convert convert) {
    Json list = Json::array();
    for (const Item& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

Json matrix_json(const Matrix& matrix) {
    if (matrix.empty()) {
        return {};
    }
    return list_of(matrix, [](const auto& row) { return list_of(row, value_or_null<int>); });
}

Json steps_json(const Explanation& explanation) {
    return list_of(explanation.steps, [&](const ExplainedStep& step) -> Json {
        return {{"phase", step.phase},
                {"text", step.text},
                {"board", matrix_json(step.board)},
                {"side", matrix_json(step.side)},
                {"next", matrix_json(step.next)},
                {"cell", step.cell ? position_json(*step.cell) : Json()},
                {"neighbours", list_of(step.neighbours, position_json)},
                {"count", value_or_null(step.count)},
                {"line", step.line},
                {"pseudocode", step.line == 0 ? "" : explanation.pseudocode[step.line - 1]}};
    });
}

Json sample_json(const Sample& sample) {
    return {{"side", sample.side},
            {"cells", sample.cells},
            {"seconds", sample.seconds},
            {"bytes", value_or_null(sample.bytes)}};
}

Json series_json(const Series& series) {
    return {{"engine", series.engine},
            {"board", series.board},
            {"exponent", series.exponent()},
            {"samples", list_of(series.samples, sample_json)}};
}

}  // namespace

std::string fate_as_json(const Fate& fate, std::uint64_t first_generation) {
    const std::optional<Cycle>& cycle = fate.cycle;
    return json_line({{"kind", fate.kind()},
                      {"period", cycle ? Json(cycle->period) : Json()},
                      {"displacement", cycle ? position_json(cycle->displacement) : Json()},
                      {"from_generation", cycle ? Json(first_generation + cycle->from_generation) : Json()},
                      {"speed", fate.kind() == "spaceship" ? Json(speed_of(*cycle)) : Json()},
                      {"generations_run", fate.populations.size() - 1}});
}

std::string explanation_as_json(const Explanation& explanation) {
    return json_line(steps_json(explanation));
}

std::string comparison_as_json(const std::vector<Series>& all) {
    return json_line(list_of(all, series_json));
}

std::string stepper_data(const Explanation& explanation) {
    return json_line({{"engine", explanation.engine},
                      {"sideName", explanation.side_name},
                      {"legend", explanation.legend},
                      {"pseudocode", explanation.pseudocode},
                      {"steps", steps_json(explanation)}});
}

}  // namespace life
