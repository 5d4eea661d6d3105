#pragma once

#include "judge/practice/sparring_partner.hpp"
#include "kata_native/screens/on_save.hpp"
#include "kata_native/screens/watch_terminal.hpp"

namespace life::kata {

/// Shows the partner's reply to each save. Returns when the partner gives up, on 'q', or with a reply on the
/// screen once input has ended.
void spar(const std::string& test_file, OnSave<Reply>& replies, WatchTerminal& terminal);

}  // namespace life::kata
