// Types and checksums that the display's modules share. docs/link.md gives every bit.
package display_pkg;

  localparam int WordPixels = 16;  // painted in one clock
  localparam int LinesAhead = 3;  // how far the rasterizer may run ahead of the beam

  typedef logic [9:0] coord_t;
  typedef logic [7:0] color_t;  // an index into the palette
  typedef logic [11:0] rgb_t;
  typedef logic [12:0] index_t;  // a vector's place in its list: the lower one wins

  typedef struct packed {
    coord_t x0;
    coord_t y0;
    coord_t x1;
    coord_t y1;
    color_t color;
  } vector_t;

  // A bank holds two words for each vector from the bottom up, and one for each scanline's bin
  // from the top down.
  typedef logic [13:0] address_t;

  typedef struct packed {
    logic [4:0] zero;
    logic       occupied;
    index_t     first;
    index_t     last;
  } bin_word_t;

  typedef struct packed {
    logic   has_next;  // in the same bin
    index_t next;
    coord_t x;         // of the upper end
    color_t color;
  } start_word_t;

  typedef struct packed {
    logic   upward;     // it was sent lower end first; only read-back cares
    logic   leftward;
    coord_t rise;
    coord_t quotient;   // of run / rise, or the whole run if there is no rise
    coord_t remainder;
  } shape_word_t;

  // How far a vector has got, from one scanline to the next.
  typedef struct packed {
    color_t color;
    coord_t x;          // of the last pixel painted
    coord_t error;
    coord_t rows_left;
  } progress_t;

  // What one stage of the rasterizer holds. With no bit set it holds a bubble.
  typedef struct packed {
    logic filled;
    logic line_end;
    logic table_full;  // with line_end: more vectors were waiting
  } slot_t;

  typedef struct packed {
    coord_t left;
    coord_t right;
    color_t color;
  } span_t;

  // A write to some pixels of one word of the line buffer.
  typedef struct packed {
    logic [1:0]  line;
    logic [5:0]  word;
    logic [15:0] mask;
    color_t      color;
  } stroke_t;

  typedef struct packed {
    logic [15:0] tag;
    logic [15:0] stored;
    logic [15:0] dropped;  // because the list was full
    logic [31:0] crc;
  } list_info_t;

  typedef struct packed {
    logic [15:0] table_full_lines;
    logic [15:0] late_lines;
    logic [31:0] crc;
  } scan_info_t;

  localparam logic [31:0] CrcSeed = 32'hFFFF_FFFF;

  // One byte of zlib's CRC-32, which guards the packets.
  function automatic logic [31:0] packet_crc(logic [31:0] crc, logic [7:0] data);
    packet_crc = crc ^ {24'b0, data};
    for (int i = 0; i < 8; i++) begin
      packet_crc = (packet_crc >> 1) ^ (32'hEDB8_8320 & {32{packet_crc[0]}});
    end
  endfunction

  // Twelve bits of the CRC that sums up a list or a picture. With the sparse polynomial
  // x^32 + x^7 + x^5 + x^3 + x^2 + x + 1, a whole pixel takes few gates and few instructions.
  function automatic logic [31:0] signature(logic [31:0] crc, logic [11:0] data);
    logic [31:0] top;
    top = {20'b0, crc[31:20] ^ data};
    signature = (crc << 12) ^ (top << 7) ^ (top << 5) ^ (top << 3) ^ (top << 2) ^ (top << 1) ^ top;
  endfunction

endpackage
