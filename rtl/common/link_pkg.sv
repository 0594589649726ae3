// What every core reports to the host, and the link's checksums. docs/link.md gives every bit.
package link_pkg;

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

  // 12 or 24 bits of the CRC that sums up a list or a picture. With the sparse polynomial
  // x^32 + x^7 + x^5 + x^3 + x^2 + x + 1, a whole pixel takes few gates and few instructions.
  function automatic logic [31:0] signature(logic [31:0] crc, logic [23:0] item, int bits);
    logic [31:0] top;
    top = (crc >> (32 - bits)) ^ 32'(item);
    top = top ^ top << 2;  // the lower terms are (x^2 + 1)(x^5 + x + 1)
    signature = (crc << bits) ^ (top << 5) ^ (top << 1) ^ top;
  endfunction

endpackage
