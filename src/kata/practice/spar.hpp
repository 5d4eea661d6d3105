#pragma once

#include "kata/practice/partner.hpp"
#include "kata/screens/desk.hpp"
#include "kata/screens/on_save.hpp"

namespace life::kata {

/// Shows the partner's reply to each save. Returns when the partner gives up, on 'q', or with a reply on the
/// screen once input has ended.
void spar(const std::string& test_file, OnSave<Reply>& replies, Desk& desk);

}  // namespace life::kata
