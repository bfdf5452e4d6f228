//! Every step and every grade is checked against a plain look at every code.
