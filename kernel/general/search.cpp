#include "search.hpp"

#include <algorithm>

namespace ninefold::general {

namespace {

// In dead ends. Each turn is twice as long as the last. The learner is slow at sums, so with cages
// it gets only a small part of the time, and a scout gets some.
constexpr int64_t kFirstTurn = 1500, kCagedShare = 256, kScoutShare = 8, kShortestTurn = 100;
// Most killers are solved in less time than it takes to derive their sums.
constexpr int64_t kWithoutSums = 20;
constexpr uint32_t kFirstBump = 1 << 12, kLastBump = 1 << 18;

// What a cell's weight counts for, by its number of candidates.
struct Shares {
  uint32_t of[kMaxSize + 1]{};
  constexpr Shares() {
    for (int options = 2; options <= kMaxSize; options++) {
      of[options] = (1 << 16) / (options * options * (options + 2));
    }
  }
};
constexpr Shares kShares;

}  // namespace

bool Search::start(const uint8_t* givens, Random* random) {
  random_ = random;
  guided_ = false;
  guesses_.clear();
  branch_depth_ = 0;
  branch_is_new_ = true;
  weigh_cells();
  const bool sound = board_.start(givens);
  alive_ = sound && !rules_->impossible;
  return sound;
}

void Search::weigh_cells() {
  bump_ = kFirstBump;
  std::fill_n(weights_, rules_->area, kFirstBump);
  for (const Cage& cage : rules_->cages) {
    for (Cell cell : cage.cells)
      weights_[cell] += kFirstBump / static_cast<uint32_t>(cage.cells.size());
  }
}

Answer Search::advance(int64_t patience, Watch& watch) {
  for (;;) {
    if (!alive_) {
      if (guesses_.empty()) return Answer::kNo;
      back_up();
    }
    alive_ = alive_ && board_.settle();
    if (!alive_) {
      blame();
      if (++dead_ends_ % 256 == 0) watch.check();
      if (!branch_is_new_ && rules_->lacks_sums && dead_ends_ >= kWithoutSums) add_implied_sums();
      if (!branch_is_new_ && dead_ends_ >= turn_ends_) take_advice(watch);
      if (--patience <= 0) return Answer::kUnknown;
      continue;
    }
    const Guess guess = choose();
    if (!guess.digit) {
      alive_ = guided_ = false;
      branch_depth_ = guesses_.size();
      return Answer::kYes;
    }
    if (branch_is_new_) {
      branch_ = board_;
      branch_is_new_ = false;
      learner_.reset();
      turn_ = kFirstTurn;
      turn_ends_ = dead_ends_ + turn_;
    }
    last_cell_ = guess.cell;
    saved_.resize(guesses_.size());
    saved_.push_back(board_);
    guesses_.push_back(guess);
    board_.keep(guess.cell, guess.digit);
  }
}

// Takes the last guess back, and rules it out.
void Search::back_up() {
  const Guess guess = guesses_.back();
  guesses_.pop_back();
  if (guesses_.size() < branch_depth_) {
    branch_depth_ = guesses_.size();
    branch_is_new_ = true;
  }
  board_.restore(saved_[guesses_.size()]);
  last_cell_ = guess.cell;
  alive_ = board_.keep(guess.cell, ~guess.digit);
}

Search::Guess Search::choose() {
  const Digits* marks = board_.marks;
  uint64_t best = 0;
  for (int cell = 0; cell < rules_->area; cell++) {
    const uint64_t score = uint64_t{weights_[cell]} * kShares.of[count(marks[cell])];
    best = std::max(best, score << 8 | (255 - cell));
  }
  const Cell cell = static_cast<Cell>(255 - (best & 255));
  if (!(best >> 8)) return {0, 0};
  return {cell, choose_digit(cell)};
}

Digits Search::choose_digit(Cell cell) {
  if (guided_) return guide_[cell];
  Digits digits = board_.marks[cell];
  for (int skip = random_ ? random_->below(count(digits)) : 0; skip; skip--) digits &= digits - 1;
  return just(lowest(digits));
}

// The blame goes to the last guess, and in part to the cells that it filled. Each contradiction
// weighs a little more than the last, so that old ones fade.
void Search::blame() {
  weights_[last_cell_] += bump_;
  board_.each_filled([&](Cell cell) { weights_[cell] += bump_ / 6; });
  bump_ += bump_ >> 12;
  if (bump_ < kLastBump) return;
  for (int cell = 0; cell < rules_->area; cell++) weights_[cell] = weights_[cell] / 64 + 1;
  bump_ /= 64;
}

void Search::restart_branch() {
  guesses_.resize(branch_depth_);
  board_.restore(branch_);
}

void Search::add_implied_sums() {
  with_sums_ = std::make_unique<Rules>(*rules_);
  with_sums_->add_implied_sums();
  restart_branch();
  board_.adopt(*(rules_ = with_sums_.get()));
  weigh_cells();
  alive_ = !rules_->impossible;
  if (!alive_) guesses_.clear();
}

void Search::take_advice(Watch& watch) {
  const bool caged = !rules_->cages.empty();
  const int64_t turn = turn_;
  turn_ *= 2;
  turn_ends_ = dead_ends_ + turn_;
  Answer answer = caged ? send_scout(turn / kScoutShare, watch) : Answer::kUnknown;
  if (answer == Answer::kUnknown) answer = ask_learner(caged ? turn / kCagedShare : turn, watch);
  if (answer == Answer::kUnknown) return;
  restart_branch();
  alive_ = guided_ = answer == Answer::kYes;
}

Answer Search::ask_learner(int64_t dead_ends, Watch& watch) {
  if (dead_ends < kShortestTurn) return Answer::kUnknown;
  if (!learner_) learner_ = std::make_unique<Clauses>(*rules_, branch_.marks, weights_);
  return learner_->solve(dead_ends, guide_, watch);
}

// Under loose cages, one bad guess can hide a great many solutions. Short random tries find them.
Answer Search::send_scout(int64_t dead_ends, Watch& watch) {
  Random random(0, dead_ends_);
  Search scout(*rules_);
  scout.random_ = &random;
  scout.branch_ = branch_;
  scout.weigh_cells();
  for (; dead_ends > 0; dead_ends -= kShortestTurn) {
    scout.restart_branch();
    scout.board_.adopt(*rules_);
    scout.alive_ = scout.branch_is_new_ = true;
    const Answer answer = scout.advance(kShortestTurn, watch);
    if (answer == Answer::kYes) std::copy_n(scout.board_.marks, rules_->area, guide_);
    if (answer != Answer::kUnknown) return answer;
  }
  return Answer::kUnknown;
}

void Search::write_solution(uint8_t* cells) const {
  for (int cell = 0; cell < rules_->area; cell++) {
    cells[cell] = static_cast<uint8_t>(lowest(board_.marks[cell]));
  }
}

}  // namespace ninefold::general
