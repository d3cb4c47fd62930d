#include "ioh_logs.hpp"
#include "run_report.hpp"
#include "runs_table.hpp"
#include "study_report.hpp"

PLASMID_EXPORT(plasmid::RunReport, plasmid::RunsTable, plasmid::StudyReport, plasmid::IohLogs)
