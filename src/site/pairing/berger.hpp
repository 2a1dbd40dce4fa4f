// Round robins by the Berger tables (FIDE Handbook C.05, annex 1).
#pragma once

#include "site/pairing/card.hpp"

namespace crownhead::pairing {

// Of one cycle.
std::size_t berger_rounds(std::size_t players);

// `round` counts from 0. Past the first cycle the table repeats with seats swapped, arranged as
// FIDE recommends so that nobody has one colour three times running. `bye` is who sits out (and
// scores nothing).
Round berger_round(std::size_t players, std::size_t round, std::size_t cycles);

}  // namespace crownhead::pairing
