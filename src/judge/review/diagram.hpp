#pragma once

#include "judge/review/class_model.hpp"

namespace life::kata {

/// A class diagram. Functions that belong to no class are shown by their file.
class Diagram {
public:
    explicit Diagram(const DesignModel& design);

    std::string as_text() const;
    /// In Graphviz's language, for it to lay out.
    std::string as_dot() const;

private:
    /// A stronger one hides a weaker between the same two boxes.
    enum class Relation { implements, extends, owns, borrows, uses };

    struct Box {
        /// "class", "interface" or "functions".
        std::string kind;
        bool is_the_librarys = false;
        std::vector<std::string> operations{};
        /// Such as "mocked by MockClock".
        std::set<std::string> doubles{};
        std::map<std::string, Relation> relations{};
    };

    void add_class(const ClassModel& type, const DesignModel& design);
    void add_function(const FunctionModel& function, const DesignModel& design);
    void hide_uses_that_are_inherited(Box& box) const;
    void relate(const std::string& from, const Names& names, Relation relation, const DesignModel& design);

    std::map<std::string, Box> boxes_;
};

}  // namespace life::kata
