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

}  // namespace life::kata
