#pragma once

#include "dice.hpp"

class RandomDice : public Dice {
public:
    RandomDice();

    int roll(int sides) override;
};
