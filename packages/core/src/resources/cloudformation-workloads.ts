import type { Workload } from "./workload-table";

const running = (noun: string, role: string, label?: string): Workload => ({
  noun,
  label,
  roles: [role],
});

export const TEMPLATE_WORKLOADS: Record<string, Workload> = {
  "AWS::Lambda::Function": running("Lambda function", "Role", "FunctionName"),
  "AWS::Serverless::Function": running("Lambda function", "Role", "FunctionName"),
  "AWS::ECS::TaskDefinition": {
    noun: "ECS task",
    label: "Family",
    roles: ["TaskRoleArn", "ExecutionRoleArn"],
  },
  "AWS::ECS::Service": {
    ...running("ECS service", "Role", "ServiceName"),
    templates: ["TaskDefinition"],
  },
  "AWS::EC2::Instance": {
    noun: "EC2 instance",
    profiles: ["IamInstanceProfile"],
    templates: ["LaunchTemplate.LaunchTemplateId"],
  },
  "AWS::EC2::LaunchTemplate": {
    noun: "launch template",
    profiles: [
      "LaunchTemplateData.IamInstanceProfile.Arn",
      "LaunchTemplateData.IamInstanceProfile.Name",
    ],
  },
  "AWS::AutoScaling::LaunchConfiguration": {
    noun: "launch configuration",
    profiles: ["IamInstanceProfile"],
  },
  "AWS::AutoScaling::AutoScalingGroup": {
    noun: "Auto Scaling group",
    templates: ["LaunchConfigurationName", "LaunchTemplate.LaunchTemplateId"],
  },
  "AWS::EKS::Cluster": running("EKS cluster", "RoleArn", "Name"),
  "AWS::EKS::Nodegroup": running("EKS node group", "NodeRole", "NodegroupName"),
  "AWS::EKS::FargateProfile": running(
    "Fargate profile",
    "PodExecutionRoleArn",
    "FargateProfileName",
  ),
  "AWS::CodeBuild::Project": running("CodeBuild project", "ServiceRole", "Name"),
  "AWS::CodePipeline::Pipeline": {
    noun: "pipeline",
    label: "Name",
    roles: ["RoleArn", "Stages.Actions.RoleArn"],
  },
  "AWS::StepFunctions::StateMachine": running("state machine", "RoleArn", "StateMachineName"),
  "AWS::Events::Rule": { noun: "event rule", label: "Name", roles: ["RoleArn", "Targets.RoleArn"] },
  "AWS::Scheduler::Schedule": running("schedule", "Target.RoleArn", "Name"),
  "AWS::Glue::Job": running("Glue job", "Role", "Name"),
};
