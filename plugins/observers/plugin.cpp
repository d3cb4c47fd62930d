#include "csv_log.hpp"
#include "progress_line.hpp"

PLASMID_EXPORT(plasmid::ProgressLine, plasmid::CsvLog)
