#include "ioh_logs.hpp"
#include "run_report.hpp"
#include "study_report.hpp"

PLASMID_EXPORT(plasmid::RunReport, plasmid::StudyReport, plasmid::IohLogs)
