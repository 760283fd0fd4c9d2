"""Keeping seats and scoresheets right as people sign up, change and leave."""
