#include "judge/review/class_model.hpp"

#include <algorithm>

namespace life::kata {

bool ClassModel::is_an_interface() const {
    return fields.empty() && std::ranges::any_of(methods, &MethodModel::is_pure);
}

const ClassModel* DesignModel::find_class(const std::string& name) const {
    for (const auto* group : {&classes, &library_classes}) {
        if (group->contains(name)) {
            return &group->at(name);
        }
    }
    return nullptr;
}

Names DesignModel::ancestors_of(const ClassModel& type) const {
    Names ancestors;
    for (std::vector<std::string> waiting = type.bases; !waiting.empty();) {
        const std::string name = waiting.back();
        waiting.pop_back();
        if (const ClassModel* base = find_class(name); ancestors.insert(name).second && base != nullptr) {
            waiting.insert(waiting.end(), base->bases.begin(), base->bases.end());
        }
    }
    return ancestors;
}

}  // namespace life::kata
