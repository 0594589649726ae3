#pragma once

namespace vecdoom {

/// From now on a signal that would end the program, such as Ctrl-C or a hang-up, only sets
/// interrupted(), however often it comes. The command then finishes its files and parks its beam.
/// Under nohup, hang-ups stay ignored. A closed pipe or a file size limit becomes a failed write.
///
/// Only a program that is stuck is ended by force: by a further Ctrl-C or SIGTERM that comes more
/// than ten seconds after the first signal and after the last note_progress().
void catch_interrupts();

bool interrupted();

/// Says that the program is still finishing its files.
void note_progress();

}  // namespace vecdoom
