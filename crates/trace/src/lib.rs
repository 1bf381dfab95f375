//! Records a timeline of API calls, copies and kernels.
