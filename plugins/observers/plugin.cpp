#include "csv_log.hpp"
#include "front_file.hpp"
#include "model_files.hpp"
#include "progress_line.hpp"

PLASMID_EXPORT(plasmid::ProgressLine, plasmid::CsvLog, plasmid::FrontFile, plasmid::ModelFiles)
