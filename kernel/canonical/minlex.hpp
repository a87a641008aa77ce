// The minimal lexicographic form of a grid under the symmetries of Sudoku.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace ninefold {

// Builds the form row by row. After each row it keeps just the arrangements of the grid that
// spell the least text so far, which for most puzzles is a single one from the third row on.
class Minlex {
 public:
  // Both hold 81 cells from 0 to 9. The grid need not obey the rules.
  void write_form(const uint8_t* grid, uint8_t* form);

 private:
  using Nine = std::array<uint8_t, 9>;

  // One way to lay the grid out, as far as the rows taken so far decide it.
  //
  // A column that is empty in all of those rows is loose, and so is a stack of three such columns.
  // Loose columns of a stack, and loose stacks, can still trade places; one arrangement stands for
  // all their orders, which keeps sparse grids cheap. Empty cells sort first, so the loose always
  // stand to the left of the settled.
  struct Arrangement {
    Nine columns;                    // the grid's column at each position
    std::array<uint8_t, 10> labels;  // each digit's new name; 0 until it is first met
    uint8_t labelled;                // how many digits have been met
    uint8_t side;                    // 1 if transposed
    uint16_t taken_rows;             // a bit for each row of the grid
    uint16_t settled_columns;        // a bit for each column of the grid

    bool loose(int position) const { return !(settled_columns >> columns[position] & 1); }
    bool loose_stack(int first) const { return loose(first + 2); }
    uint8_t label(uint8_t digit) {
      if (digit != 0 && labels[digit] == 0) labels[digit] = ++labelled;
      return labels[digit];
    }
  };

  struct Row {
    Nine digits;
    uint16_t clues;  // a bit for each filled column
  };

  // The start of a row of the form, four bits to a cell.
  using Text = uint64_t;

  // The columns placed so far by `follow_pair`.
  struct Placing {
    Nine columns;
    Nine positions;
    bool admits(int position, int column) const;
    void put(int position, int column);
  };

  struct RowPair {
    int side, top, second;
    Nine above;  // the column in which the top row has the digit that the second row has here
  };

  void load(const uint8_t* grid);
  bool is_latin_square() const;
  void start_row();
  void finish_row(uint8_t* cells);
  bool beaten(Text text, int position) const { return text > best_ >> 4 * (8 - position); }
  void offer(const Arrangement& arrangement, Text text);

  void try_first_rows();
  void try_rows(const Arrangement& arrangement);
  void try_row(Arrangement arrangement, int row);
  bool repeats_earlier_row(const Arrangement& arrangement, int row) const;
  void choose_stack(const Arrangement& arrangement, const Row& row, int position, Text text);
  void choose_column(Arrangement arrangement, const Row& row, int position, Text text);

  void try_row_pairs();
  void follow_pair(const RowPair& pair, const Placing& placing, int position, Text text);
  void offer_pair(const RowPair& pair, const Placing& placing, Text text);

  Row rows_[2][9];  // the grid and its transpose
  Text best_;
  std::vector<Arrangement> kept_, offered_;
};

}  // namespace ninefold
